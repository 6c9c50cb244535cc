import { once } from "node:events";
import dynalite from "dynalite";
import { createApi } from "../../functions/api/app.ts";
import { Keys } from "../../functions/keys.ts";
import { mailerOver } from "../../functions/notices/mailer.ts";
import { readSettings } from "../../functions/settings.ts";
import { connect, localConfig } from "../../functions/store/client.ts";
import { createTables } from "../../functions/store/create-tables.ts";
import { Directory } from "../../functions/store/directory.ts";
import { Log } from "../../functions/store/log.ts";
import { LOCAL_NAMES } from "../../functions/store/tables.ts";
import { tick } from "../../functions/worker/clock.ts";
import { sync } from "../../functions/worker/sync.ts";
import { answer, questionFor } from "../../functions/worker/think.ts";
import { client, signIn, toMove } from "./client.ts";

export const BASE_URL = "https://turnpost.example";
export const ADMIN = "admin@example.com";

/** A DynamoDB server in memory, on loopback. */
export async function startDatabase() {
  const server = dynalite({ createTableMs: 0 });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    endpoint: `http://127.0.0.1:${server.address().port}`,
    stop() {
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      return closed;
    },
  };
}

/**
 * The API and the worker in this process, on a real database server and a clock that the test moves.
 * The worker runs only when the test says: `settle` is the stream, and `pass` is the schedule.
 */
export async function startWorld(env = {}) {
  const database = env.DYNAMODB_ENDPOINT ? null : await startDatabase();
  const dynamo = connect(localConfig(env.DYNAMODB_ENDPOINT ?? database.endpoint));
  await createTables(dynamo, LOCAL_NAMES);
  const settings = readSettings(
    { ADMIN_EMAILS: ADMIN, NOTICE_DELAY_SECONDS: "0", REQUESTS_PER_MINUTE: "1000000", ...env },
    { baseUrl: BASE_URL, mailbox: false },
  );
  let people = 0;

  const world = {
    dynamo,
    now: Date.parse("2027-03-01T12:00:00Z"),
    /** What nodemailer was given, with the time. */
    mail: [],
    /** Give an error to make sending to an address fail. */
    mailFault: (_address) => null,
    /** Answers calls to push services and webhooks. */
    fetch: async (url, _init) => {
      throw new Error(`Nothing is expected to call ${url}`);
    },
    /** The games with entries that the worker has not heard of. */
    changed: new Set(),
    /** The name of each DynamoDB command sent. */
    calls: [],
    reported: [],
    /** Whether the worker starts with nothing remembered, each time. */
    cold: false,

    /** A fresh instance of the API and worker. */
    instance(db = dynamo) {
      const services = {
        settings,
        keys: new Keys("a secret that only tests use"),
        log: new Log(db, LOCAL_NAMES.log, ({ id }) => world.changed.add(id)),
        directory: new Directory(db, LOCAL_NAMES.directory),
        mail: mailerOver(settings.mailFrom, async (message) => {
          const fault = world.mailFault(message.to.address);
          if (fault) throw fault;
          world.mail.push({ ...message, to: message.to.address, at: world.now });
        }),
        fetch: (url, init) => world.fetch(url, init),
        now: () => world.now,
        report: (error) => world.reported.push(error),
        think: async (table, seat) => answer({ ...questionFor(table, seat), level: "easy" }),
      };
      const app = createApi(services, (c) => c.req.header("x-test-address") ?? "127.0.0.1");
      return { services, send: (path, init) => app.request(BASE_URL + path, init) };
    },

    signIn: (email, name) => signIn(world.send, () => world.mailTo(email, /sign-in code/).at(-1).subject, email, name),
    /** Signs in people who are new to this world. */
    people: (count) =>
      Promise.all(Array.from({ length: count }, () => world.signIn(`player${++people}@example.com`, `Name${people}`))),
    /** The same person, through a fresh instance. */
    elsewhere: (person) => client(world.instance().send, person.session),
    mailTo: (to, subject = /./) =>
      world.mail.filter((mail) => mail.to === (to.email ?? to) && subject.test(mail.subject)),
    worker: () => (world.cold ? world.instance().services : world.services),

    async settle() {
      for (const id of world.changed) {
        world.changed.delete(id);
        await sync(world.worker(), id);
      }
    },

    /** Moves the clock on, stopping to tick at each timer. */
    async pass(milliseconds) {
      const end = world.now + milliseconds;
      for (let rounds = 0; rounds < 5000; rounds++) {
        await world.settle();
        const [next] = await world.services.directory.timers(end, 1);
        world.now = Math.max(world.now, next?.due ?? end);
        if (!next) return;
        if (await tick(world.worker())) throw world.reported.at(-1);
      }
      throw new Error("The timers never came to rest");
    },

    /** Plays on, with the worker, until the game ends or `moves` have been made by hand. */
    async play(
      players,
      id,
      moves = Number.POSITIVE_INFINITY,
      choose = (game) => game.legal[game.seq % game.legal.length],
    ) {
      for (let made = 0; made < moves; made++) {
        await world.settle();
        const turn = await toMove(players, id);
        if (!turn) break;
        await turn.player.move(turn.game, choose(turn.game));
      }
      await world.settle();
      return players.find((player) => player !== "bot").game(id);
    },

    async stop() {
      dynamo.destroy();
      await database?.stop();
    },
  };
  dynamo.middlewareStack.add(
    (next, { commandName }) =>
      (call) => {
        world.calls.push(commandName.replace("Command", ""));
        return next(call);
      },
    { step: "initialize" },
  );
  return Object.assign(world, world.instance(), { stranger: client((path, init) => world.send(path, init)) });
}
