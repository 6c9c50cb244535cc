import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { columns } from "../../core/bots/report.ts";
import build from "../support/build.ts";
import { client, startGame } from "../support/client.ts";
import { startServer } from "../support/server.ts";
import { lightSend } from "./measure/http.ts";
import { median, quantile, timed } from "./measure/times.ts";
import { startPeer } from "./peer/play.ts";

const MOVES_IN_A_GAME = 24;

/** The built server with its defaults, but for the rate limit. Each mover first reads the game, as a client must. */
async function startOurs() {
  const server = await startServer({ NOTICE_DELAY_SECONDS: "" });
  const people = await Promise.all([0, 1, 2, 3].map((n) => server.signIn(`player${n}@example.com`)));
  const players = people.map(({ session }) => client(lightSend(server.url), session));
  server.mail.counting = true;
  let tables = 0;
  return {
    async table() {
      const id = await startGame(players);
      let game = await players[0].game(id);
      tables++;
      return async () => {
        // A forced move may play itself in between.
        do {
          if (game.status !== "playing") return null;
          game = await players[game.waitingFor[0]].game(id);
        } while (game.legal.length === 0);
        return timed(async () => (game = await players[game.seat].move(game)));
      };
    },
    /** The worker has caught up when everyone has the last email of every game. */
    async caughtUp() {
      while (server.mail.counted < tables * players.length) await sleep(2);
    },
    stop: server.stop,
  };
}

/** Plays whole games, `atOnce` at a time. Tables are set before the clock starts. */
async function measure(system, atOnce, games) {
  const tables = await pLimit(4).map(Array(games), () => system.table());
  await sleep(2500);
  const waits = [];
  const took = await timed(async () => {
    await pLimit(atOnce).map(tables, async (move) => {
      for (let wait = await move(); wait !== null; wait = await move()) waits.push(wait);
    });
    await system.caughtUp?.();
  });
  return { rate: (games * MOVES_IN_A_GAME * 1000) / took, median: median(waits), p99: quantile(waits, 0.99) };
}

export default async function moves([rounds = "3"]) {
  build();
  const rows = [["Four-player GALO", "Turnpost", "boardgame.io", "ratio"]];
  for (const [atOnce, games] of [
    [1, 64],
    [32, 192],
  ]) {
    const runs = { ours: [], theirs: [] };
    for (let round = 0; round < Number(rounds); round++) {
      for (const [name, start] of [
        ["ours", startOurs],
        ["theirs", startPeer],
      ]) {
        const system = await start();
        await measure(system, atOnce, 48);
        runs[name].push(await measure(system, atOnce, games));
        await system.stop();
      }
    }
    for (const [field, label, digits] of [
      ["rate", "stored moves a second", 0],
      ["median", "median ms to acknowledge", 2],
      ["p99", "p99 ms to acknowledge", 2],
    ]) {
      const [ours, theirs] = [runs.ours, runs.theirs].map((all) => median(all.map((run) => run[field])));
      rows.push([
        `${atOnce} at a time: ${label}`,
        ours.toFixed(digits),
        theirs.toFixed(digits),
        (ours / theirs).toFixed(2),
      ]);
    }
  }
  console.log(columns(rows));
}
