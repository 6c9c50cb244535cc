import { same } from "../../core/json.ts";
import { LOBBY_LIFE } from "../../core/table/lobby.ts";
import type { Table } from "../../core/table/table.ts";
import { DAY, SECOND } from "../../core/time.ts";
import { tryCommit } from "../games/commit.ts";
import { membersOf, type Summary, summarize, summaryRow, writeMemberships } from "../games/summary.ts";
import { sendNotices } from "../notices/dispatch.ts";
import type { WorkerServices } from "../services.ts";
import { LOST, untilWon } from "../store/contention.ts";
import { ROWS } from "../store/rows.ts";
import { standingEvent, unaskedEvent } from "./automatic.ts";
import { type Scene, survey } from "./scene.ts";

/** A run of automatic moves stops at either bound, and goes on in the next step. */
export const RUN = { moves: 24, time: 5 * SECOND } as const;

/** Everyone with a place at the table since its last summary. Someone who came and went may have been listed meanwhile. */
async function membersSince({ log }: WorkerServices, table: Table, last: Summary | undefined): Promise<Set<string>> {
  const summaries = last ? [last, summarize(table)] : [summarize(table)];
  const from = last ? last.seq + 1 : 0;
  if (from < table.lineup) {
    for await (const step of log.steps(table.id, from)) {
      if (step.entry.seq >= table.lineup) break;
      if (step.table.lineup === step.entry.seq) summaries.push(summarize(step.table));
    }
  }
  return new Set(summaries.flatMap(membersOf));
}

/** Writes the lists and the timer. The summary goes last, as it records that the rest is done. */
async function record(services: WorkerServices, scene: Scene, next: number, rebuild: boolean): Promise<boolean> {
  const { table, found, timings } = scene;
  const stored = found(ROWS.summary(table.id));
  const deadlines = timings.map(
    (timing, seat) => timing && { turn: table.seats[seat]!.wait!.turn, at: timing.deadline },
  );
  const summary = summarize(table, deadlines);
  if (rebuild || stored?.data.lineup !== summary.lineup) {
    const members = await membersSince(services, table, rebuild ? undefined : stored?.data);
    await writeMemberships(services, summary, [...members], rebuild);
  }
  const closes = table.status === "waiting" ? [table.createdAt + LOBBY_LIFE] : [];
  const soonest = Math.min(next, ...closes, ...timings.flatMap((timing) => timing?.deadline ?? []));
  const due = Number.isFinite(soonest) ? Math.ceil(soonest) : undefined;
  if (!rebuild && stored && stored.due === due && same(stored.data, summary)) return true;
  return (await services.directory.put(ROWS.summary(table.id), summaryRow(summary, due), stored)) !== null;
}

/** When to do what a step had no time for. A game long over is not woken by a rebuild, as its news would be stale. */
function resumeAt({ now }: WorkerServices, { table, found }: Scene): number {
  if (!table.end || table.end.at > now() - 7 * DAY) return now();
  return found(ROWS.summary(table.id))?.due ?? Number.POSITIVE_INFINITY;
}

/**
 * Brings a game's bots, plans, timeouts, notices, lists and timer up to date with its log. It may run any number of times,
 * and at the same time as itself. With `rebuild`, it trusts no derived row, and makes no move and sends no notice.
 */
export function sync(services: WorkerServices, id: string, { rebuild = false } = {}): Promise<void> {
  const stop = services.now() + RUN.time;
  let moves = rebuild ? RUN.moves : 0;

  async function step(table: Table): Promise<undefined | typeof LOST> {
    const spent = moves >= RUN.moves || services.now() > stop;
    let event = spent ? null : await unaskedEvent(services, table);
    if (!event) {
      const scene = await survey(services, table);
      if (!rebuild && (scene.found(ROWS.summary(id))?.data.seq ?? 0) > table.seq) return LOST;
      event = spent ? null : await standingEvent(services, scene);
      if (!event) {
        const next = spent ? resumeAt(services, scene) : await sendNotices(services, scene);
        return (await record(services, scene, next, rebuild)) ? undefined : LOST;
      }
    }
    moves++;
    const next = await tryCommit(services, table, event);
    return next === LOST ? LOST : step(next);
  }

  return untilWon(async () => {
    const table = await services.log.read(id);
    return table ? step(table) : undefined;
  });
}
