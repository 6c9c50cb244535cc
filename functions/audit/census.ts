import type { Fault } from "../../core/audit/chain-check.ts";
import { STATUSES } from "../../core/table/table.ts";
import type { Services } from "../services.ts";
import { take } from "../store/directory.ts";
import { ownerOf, ROWS } from "../store/rows.ts";
import { byGame, gameOf, scan, withProgress } from "./scan.ts";
import { listsOf } from "./search.ts";
import { checkItems, checkStored } from "./stored.ts";

export interface Census {
  games: number;
  entries: number;
  faults: { game: string; fault: Fault }[];
}

/** By game: the `seq` that the lists say it has reached. */
async function listedHeads({ directory }: Services): Promise<Map<string, number>> {
  const heads = new Map<string, number>();
  for (const list of listsOf(STATUSES)) {
    const ids = (await take(directory.listed(list))).map(({ key }) => ownerOf(key));
    while (ids.length > 0) {
      const batch = ids.splice(0, 500);
      const found = await directory.getMany(batch.map(ROWS.summary));
      for (const id of batch) heads.set(id, found(ROWS.summary(id))?.data.seq ?? 0);
    }
  }
  return heads;
}

/** Verifies every stored game, and finds any that is listed but whose log is gone. */
export async function checkAll(services: Services): Promise<Census> {
  const heads = await listedHeads(services);
  const census: Census = { games: 0, entries: 0, faults: [] };
  const suspects = new Set(heads.keys());
  const met = new Set(heads.keys());
  await withProgress(heads.size, "games", async (advance) => {
    for await (const items of byGame(scan(services.log))) {
      const game = gameOf(items[0]!);
      met.add(game);
      census.entries += items.length;
      if (checkItems(game, items, heads.get(game)).fault) suspects.add(game);
      else suspects.delete(game);
      advance();
    }
  });
  // A scan is not a snapshot, so a fault counts only if the game's own query shows it too.
  for (const game of suspects) {
    const fault = (await checkStored(services, game))?.fault;
    if (fault) census.faults.push({ game, fault });
  }
  return { ...census, games: met.size };
}
