import pLimit from "p-limit";
import { columns } from "../../core/bots/report.ts";
import { CATALOGUE } from "../../core/games/registry.ts";
import { quickRandom } from "../../core/random.ts";
import build from "../support/build.ts";
import { client, startGame, toMove } from "../support/client.ts";
import { startServer } from "../support/server.ts";
import { until } from "../support/smtp.ts";
import { lightSend } from "./measure/http.ts";
import { median, timed } from "./measure/times.ts";

async function typical(work, times = 9) {
  const all = [];
  for (let n = 0; n < times; n++) all.push(await timed(() => work(n)));
  return median(all).toFixed(1);
}

/** Plays one game at random, and times each route at its end. */
async function oneGame(players, rules) {
  const [ann] = players;
  const random = quickRandom(1);
  const id = await startGame(players, { rules });
  const moves = [];
  await until(
    async () => {
      for (let turn = await toMove(players, id); turn; turn = await toMove(players, id)) {
        const { player, game } = turn;
        const body = { seq: game.seq, move: game.legal[random.below(game.legal.length)] };
        moves.push(await timed(() => player.call("POST", `/api/games/${id}/moves`, body)));
      }
      return (await ann.game(id)).result;
    },
    "the end",
    600_000,
  );
  const { seq } = await ann.game(id);
  const reads = [];
  for (const path of ["", "/players", "/desk", "/log", `/replay/${seq >> 1}`, "/export"]) {
    reads.push(await typical(() => ann.get(`/api/games/${id}${path}`)));
  }
  return [rules, seq + 1, median(moves).toFixed(1), ...reads];
}

/** Times the routes that depend on how much one player has, with `games` running games and a chat of `messages`. */
async function onePlayer(ann, bo, games, messages) {
  const ids = await pLimit(4).map(Array(games), () => startGame([ann, bo]));
  const game = `/api/games/${ids[0]}`;
  await pLimit(2).map(Array(messages), () =>
    ann.post(`${game}/chat`, { text: "A message of an ordinary length, for a friend." }),
  );
  const routes = {
    "list games": () => ann.get("/api/games"),
    "read the chat": () => bo.get(`${game}/chat`),
    "say something": () => bo.post(`${game}/chat`, { text: "Hello" }),
    "save notes": (n) => ann.patch(`${game}/desk`, { notes: `Note ${n}` }),
    "read the record": () => ann.get("/api/me/record"),
    "download one's data": () => ann.get("/api/me/data"),
    "change a setting": (n) => ann.patch("/api/me", { playForced: n % 2 === 0 }),
    "set a table": () => ann.post("/api/games", { rules: "galo", seats: [{ kind: "me" }, { kind: "open" }] }),
    "refresh a token": () => ann.post("/api/auth/refresh", { refreshToken: ann.session.refreshToken }),
  };
  const times = {};
  for (const [name, work] of Object.entries(routes)) times[name] = await typical(work);
  return times;
}

export default async function routes() {
  build();
  const server = await startServer({ NOTICE_DELAY_SECONDS: "" });
  const people = await Promise.all(Array.from({ length: 8 }, (_, n) => server.signIn(`player${n}@example.com`)));
  const players = people.map(({ session }) => client(lightSend(server.url), session));
  server.mail.counting = true;
  const rows = [["median ms", "entries", "move", "game", "players", "plans", "log page", "replay step", "export"]];
  for (const { id } of CATALOGUE) rows.push(await oneGame(players.slice(0, 4), id));
  console.log(columns(rows));

  const usual = await onePlayer(players[4], players[5], 10, 50);
  const large = await onePlayer(players[6], players[7], 500, 5000);
  const sizes = Object.keys(usual).map((name) => [name, usual[name], large[name]]);
  console.log(`\n${columns([["median ms", "10 games, 50 messages", "500 games, 5,000 messages"], ...sizes])}`);
  await server.stop();
}
