import { pick, quickRandom } from "../../core/random.ts";
import { rulesOf } from "../../core/table/table.ts";
import { MINUTE, SECOND } from "../../core/time.ts";
import { createApi } from "../../functions/api/app.ts";
import { Keys } from "../../functions/keys.ts";
import { readSettings } from "../../functions/settings.ts";
import { Directory } from "../../functions/store/directory.ts";
import { Log } from "../../functions/store/log.ts";
import { LOCAL_NAMES } from "../../functions/store/tables.ts";
import { INDEX_LAG, tick } from "../../functions/worker/clock.ts";
import { sync } from "../../functions/worker/sync.ts";
import { Database } from "./database.ts";
import { Timeline } from "./timeline.ts";

const BASE_URL = "https://turnpost.example";
const REQUEST_TIMEOUT = 5 * SECOND;
/** The rest of `INDEX_LAG` is for a slow write, which is stamped before it is sent. */
const LONGEST_LAG = INDEX_LAG - 30 * SECOND;

const injected = (name, fields) => Object.assign(new Error(name), { name, injected: true, ...fields });
const never = () => new Promise(() => {});

/**
 * The deployed service on simulated time: the product's own API and worker in several instances, around a simulated
 * database, stream, schedule and mail server. `rates` gives the chance of each fault, at each place where it can strike.
 */
export class Cloud {
  rates = {};
  /** How often each fault has struck. */
  struck = {};
  /** Told of `written`, `mailed`, `crashed` and `failed`. */
  witness = null;
  settings = readSettings({}, { baseUrl: BASE_URL, mailbox: false });
  keys = new Keys("a secret that only the simulation uses");
  #instances = { api: [], worker: [] };
  #mailReturns = 0;
  #running = 0;

  /** `plant` may alter each instance as it starts, to put a fault into the product. */
  constructor(
    seed,
    start,
    readonly plant = (_instance) => {},
  ) {
    this.random = quickRandom(seed);
    this.timeline = new Timeline(start);
    this.database = new Database({
      lag: (update) => (this.strikes("stale index") ? this.timeline.after(this.upTo(LONGEST_LAG), update) : update()),
      shorten: (size) => (size > 1 && this.strikes("short page") ? 1 + this.upTo(size - 1) : size),
    });
    this.stores = this.#storesOn({ send: async (command) => this.database.answer(command) });
  }

  upTo = (most) => this.random.below(most);
  chance = (rate) => this.random.below(2 ** 30) < rate * 2 ** 30;

  strikes(fault) {
    if (!this.rates[fault] || !this.chance(this.rates[fault])) return false;
    this.struck[fault] = (this.struck[fault] ?? 0) + 1;
    return true;
  }

  #storesOn(client) {
    return { log: new Log(client, LOCAL_NAMES.log), directory: new Directory(client, LOCAL_NAMES.directory) };
  }

  #start() {
    const { settings, keys, timeline, random } = this;
    const instance = { alive: true, callers: new Set() };
    const skew = this.strikes("skewed clock") ? this.upTo(2 * SECOND) - SECOND : 0;
    instance.services = {
      ...{ settings, keys },
      ...this.#storesOn({ send: (command) => this.#call(instance, () => this.#store(instance, command)) }),
      mail: (to, letter) => this.#call(instance, () => this.#mail(instance, to, letter)),
      now: () => timeline.now + skew,
      report: (error) => error.injected || this.witness.failed(error),
      think: async (table, seat) => pick(rulesOf(table).legal(table.state, seat), random),
    };
    let app;
    instance.request = (path, init) => {
      app ??= createApi(instance.services, () => "127.0.0.1");
      return app.request(BASE_URL + path, init);
    };
    this.plant(instance);
    return instance;
  }

  /** Whether an instance is dead, or dies now. All its work stops where it stands. */
  #dies(instance) {
    if (instance.alive && this.strikes("crash")) {
      instance.alive = false;
      this.witness.crashed(instance);
      for (const fail of instance.callers) fail(injected("Crash"));
    }
    return !instance.alive;
  }

  /** Any call to the outside takes time, and its instance may crash just before or just after. */
  async #call(instance, effect) {
    await this.timeline.sleep(2 + this.upTo(this.strikes("slow call") ? REQUEST_TIMEOUT : 20));
    if (this.#dies(instance)) return never();
    try {
      return await effect();
    } finally {
      if (this.#dies(instance)) await never();
    }
  }

  #apply(instance, command) {
    const answer = this.database.answer(command);
    const { TableName, Item } = command.input;
    if (Item) this.witness.written(TableName, Item, instance);
    if (Item && TableName === LOCAL_NAMES.log) this.#stream(Item.game.S);
    return answer;
  }

  /** An attempt whose answer never comes. Most reach the database, and some only after the caller has given up. */
  async #timeOut(instance, command) {
    const arrive = () => {
      try {
        this.#apply(instance, command);
      } catch (error) {
        if (error.name !== "ConditionalCheckFailedException") throw error;
      }
    };
    if (this.chance(0.7)) arrive();
    else if (this.chance(0.5)) this.timeline.after(this.upTo(2 * REQUEST_TIMEOUT), arrive);
    await this.timeline.sleep(REQUEST_TIMEOUT);
  }

  /** One command, as the SDK's retries leave it. */
  async #store(instance, command) {
    if (this.strikes("throttling")) throw injected("ThrottlingException", { $metadata: { attempts: 3 } });
    if (this.strikes("time-out")) {
      await this.#timeOut(instance, command);
      throw injected("TimeoutError", { $metadata: { attempts: 3 } });
    }
    const retried = this.strikes("time-out, retried by the SDK");
    if (retried) await this.#timeOut(instance, command);
    if (!instance.alive) return;
    try {
      return this.#apply(instance, command);
    } catch (error) {
      if (error.name !== "ConditionalCheckFailedException") throw error;
      throw Object.assign(error, { $metadata: { attempts: retried ? 2 : 1 } });
    }
  }

  async #mail(instance, to, letter) {
    const { now } = this.timeline;
    if (now >= this.#mailReturns + 30 * MINUTE && this.strikes("mail outage"))
      this.#mailReturns = now + this.upTo(5 * MINUTE);
    if (now < this.#mailReturns || this.strikes("mail refused")) throw injected("MailRefused", { responseCode: 451 });
    const timesOut = this.strikes("mail time-out after sending");
    this.witness.mailed(to, letter, instance, timesOut);
    if (timesOut) throw injected("MailTimeout");
  }

  /** Runs work on one of a kind's instances. It fails if the instance crashes. */
  #on(kind, work) {
    const pool = this.#instances[kind];
    const slot = this.upTo(kind === "api" ? 3 : 2);
    if (!pool[slot]?.alive) pool[slot] = this.#start();
    const instance = pool[slot];
    const { promise, fail } = failable(work(instance));
    instance.callers.add(fail);
    this.#running++;
    return promise.finally(() => {
      instance.callers.delete(fail);
      this.#running--;
    });
  }

  /** Says whether the work was done. */
  #work(job) {
    return this.#on("worker", ({ services }) => job(services)).then(
      () => true,
      (error) => void (error.injected || this.witness.failed(error)),
    );
  }

  /** A record is tried three times, as the stream's retries are capped. */
  #stream(game) {
    const deliver = async () => {
      for (let tries = 0; tries < 3 && !(await this.#work((services) => sync(services, game))); tries++);
    };
    if (this.strikes("stream record dropped")) return;
    this.timeline.after(this.upTo(this.strikes("stream record out of order") ? 2 * MINUTE : 500), deliver);
    if (this.strikes("stream record repeated")) this.timeline.after(this.upTo(500), deliver);
  }

  /** Like `fetch`. A crash shows as the gateway's 502. */
  send = (path, init) =>
    this.#on("api", ({ request }) => Promise.resolve(request(path, init))).catch((error) => {
      if (!error.injected) throw error;
      return new Response(null, { status: 502 });
    });

  /** Starts the schedule, which ticks each minute. */
  startClock() {
    const ring = () => {
      this.timeline.after(MINUTE, ring);
      if (this.strikes("tick repeated")) this.timeline.after(this.upTo(50), () => this.#work(tick));
      return this.strikes("tick missed") || this.#work(tick);
    };
    this.timeline.after(MINUTE - (this.timeline.now % MINUTE), ring);
  }

  /** Waits for an instant at which no instance has had work for a second, so that no stream record is on its way. */
  async lull() {
    for (let idle = 0; idle < SECOND; idle = this.#running > 0 ? 0 : idle + 2) await this.timeline.sleep(2);
  }
}

function failable(work) {
  let fail;
  const promise = new Promise((resolve, reject) => {
    fail = reject;
    work.then(resolve, reject);
  });
  return { promise, fail };
}
