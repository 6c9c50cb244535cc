import { columns } from "../../core/bots/report.ts";
import { pick, quickRandom, shuffle } from "../../core/random.ts";
import { prospects } from "../../core/table/sight.ts";
import { waitingFor } from "../../core/table/table.ts";
import { ROWS } from "../../functions/store/rows.ts";
import { standingEvent, unaskedEvent } from "../../functions/worker/automatic.ts";
import { seatedTable } from "../support/table.ts";
import { gamesAndCount } from "./measure/arguments.ts";

/**
 * Counts the turns for which a game waits on a person: those that would send a notice. The worker's own code decides what
 * plays itself. A planner plans only while at the table, just after moving by hand, and ranks every choice on offer.
 */
async function waitsIn(rules, players, seed, { plans, playForced }) {
  const game = seatedTable(rules.id, players, { seed, turnSeconds: null });
  const random = quickRandom(seed);
  const desks = new Map();
  const found = ({ pk, sk }) => ({ data: sk === ROWS.profile("").sk ? { playForced } : desks.get(pk) });
  const services = { now: () => 0 };
  const waited = new Set();
  let present = null;

  async function runWorker() {
    while (game.table.status === "playing") {
      const event =
        (await unaskedEvent(services, game.table)) ??
        (await standingEvent(services, { table: game.table, found, timings: [] }));
      if (!event) return;
      game.do(event);
    }
  }

  for (await runWorker(); game.table.status === "playing"; ) {
    const waiting = waitingFor(game.table);
    for (const seat of waiting) waited.add(`${seat} ${game.table.seats[seat].wait.turn}`);
    present = waiting.includes(present) ? present : pick(waiting, random);
    const legal = game.legal(present);
    game.move(
      present,
      rules.tactics?.policy?.(structuredClone(game.table.state), present, legal, random) ?? pick(legal, random),
    );
    await runWorker();
    const rankings = prospects(game.table, present).map(({ occasion, choices }) => ({
      occasion,
      moves: shuffle(
        choices.map(({ move }) => move),
        random,
      ),
    }));
    if (plans && rankings.length > 0)
      desks.set(ROWS.desk(`p${present}`).pk, { plan: { seq: game.table.seq, rankings } });
  }
  return waited.size;
}

export default async function waits(words) {
  const { games, count } = gamesAndCount(words, 100);
  const rows = [["waits in a game", "no plans", "plans", "ratio", "plans and forced moves", "ratio"]];
  for (const rules of games) {
    for (const players of rules.players.filter((each) => each <= 4)) {
      const means = [];
      for (const habits of [{}, { plans: true }, { plans: true, playForced: true }]) {
        let total = 0;
        for (let seed = 1; seed <= count; seed++) total += await waitsIn(rules, players, seed, habits);
        means.push(total / count);
      }
      rows.push([
        `${rules.name}, ${players} players`,
        means[0].toFixed(1),
        ...means.slice(1).flatMap((mean) => [mean.toFixed(1), (mean / means[0]).toFixed(2)]),
      ]);
    }
  }
  console.log(columns(rows));
}
