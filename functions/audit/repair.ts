import { type Membership, standingOf, summarize } from "../games/summary.ts";
import type { WorkerServices } from "../services.ts";
import type { Item } from "../store/client.ts";
import type { Key } from "../store/directory.ts";
import { ownerOf, ROWS, subjectOf } from "../store/rows.ts";
import { sync } from "../worker/sync.ts";
import { countGames, gameOf, inParallel, isDerived, isKind, rowKeyOf, scan, withProgress } from "./scan.ts";
import { isDatabaseError } from "./stored.ts";

export interface Repaired {
  games: number;
  /** Derived rows that no log accounts for. */
  removed: number;
  /** Games whose logs cannot be read. */
  damaged: string[];
}

/** Whether the worker can read a derived row, and so write over it. */
function isReadable(item: Item): boolean {
  try {
    const data = JSON.parse(item.data!.S!);
    const hasSeats =
      !isKind(rowKeyOf(item), ROWS.summary("")) || (data.seats.every(Boolean) && Array.isArray(data.deadlines));
    return Boolean(item.version?.S && (!item.list || item.rank) && Number.isInteger(data.seq) && hasSeats);
  } catch {
    return false;
  }
}

/** Rebuilds one game's rows. It gives `false`, and reports why, if the log is damaged. */
export async function rebuildGame(services: WorkerServices, id: string): Promise<boolean> {
  try {
    await sync(services, id, { rebuild: true });
    return services.log.remembered(id) !== undefined || (await services.log.read(id)) !== null;
  } catch (error) {
    if (isDatabaseError(error)) throw error;
    services.report(error, { game: id });
    return false;
  }
}

/** A rebuild writes over the rows of the table's members. This removes anyone else's. */
async function removeStrays({ log, directory }: WorkerServices, id: string, keys: readonly Key[]): Promise<number> {
  const known = log.remembered(id);
  const isMember = (key: Key) => known && standingOf(summarize(known), ownerOf(key)) !== "gone";
  let removed = 0;
  for (const key of keys.filter((each) => !isMember(each))) {
    const row = await directory.get(key as Key<Membership>);
    const table = row && (await log.read(id));
    if (!table || standingOf(summarize(table), ownerOf(key)) !== "gone") continue;
    // Someone who left keeps a row that says so, which stops a late worker from listing the game for them again.
    const isSound = row.data.standing === "gone" && row.data.seq <= table.seq && row.listed?.list.startsWith("gone#");
    if (!isSound && (await directory.remove(row))) removed++;
  }
  return removed;
}

/** Rebuilds every derived row from the logs. It makes no move and sends nothing, and people may play meanwhile. */
export async function repair(services: WorkerServices): Promise<Repaired> {
  const { log, directory } = services;
  const outcome: Repaired = { games: 0, removed: 0, damaged: [] };
  const total = await countGames(services);
  // The rows are read before the logs, so that a new game's rows cannot be taken for strays.
  const rows = new Map<string, Key[]>();
  await withProgress(total, "games' rows read", async (advance) => {
    for await (const item of scan(directory)) {
      const key = rowKeyOf(item);
      if (!isDerived(key)) continue;
      const isSummary = isKind(key, ROWS.summary(""));
      const game = isSummary ? ownerOf(key) : subjectOf(key);
      if (isSummary) advance();
      if (isReadable(item)) rows.set(game, [...(rows.get(game) ?? []), key]);
      else await directory.remove(key);
    }
  });
  const ids = new Set<string>();
  await withProgress(total, "games found", async (advance) => {
    for await (const item of scan(log, { ProjectionExpression: "game" })) {
      if (!ids.has(gameOf(item))) advance();
      ids.add(gameOf(item));
    }
  });
  await withProgress(ids.size, "games rebuilt", (advance) =>
    inParallel(ids, async (id) => {
      const memberships = rows.get(id)?.filter((key) => isKind(key, ROWS.membership(""))) ?? [];
      if (await rebuildGame(services, id)) {
        const removed = await removeStrays(services, id, memberships);
        outcome.removed += removed;
        outcome.games++;
      } else outcome.damaged.push(id);
      advance();
    }),
  );
  const orphans = [...rows].flatMap(([id, keys]) => (ids.has(id) ? [] : keys));
  await inParallel(orphans, (key) => directory.remove(key));
  return { ...outcome, removed: outcome.removed + orphans.length };
}
