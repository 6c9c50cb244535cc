import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Level } from "level";
import { expect, it, vi } from "vitest";
import { makeWritesAtomic } from "../../functions/host/atomic-writes.ts";
import { createTables } from "../../functions/store/create-tables.ts";
import { Directory } from "../../functions/store/directory.ts";
import { LOCAL_NAMES } from "../../functions/store/tables.ts";
import { indexFaults, openFolder } from "../simulation/folder.ts";

/** Lets only the next `count` writes reach LevelDB, as a kill would. */
function loseWritesAfter(count) {
  let left = count;
  for (const method of ["_put", "_del", "_batch"]) {
    const write = Level.prototype[method];
    vi.spyOn(Level.prototype, method).mockImplementation(async function (...parts) {
      if (left-- > 0) await write.apply(this, parts);
    });
  }
}

/** Moves a row's timer and rank, and deletes another, cut off after each write in turn. */
async function faultsAfterEachCut() {
  const folder = await mkdtemp(join(tmpdir(), "turnpost-test-"));
  const { client, close } = await openFolder(folder);
  await createTables(client, LOCAL_NAMES);
  const directory = new Directory(client, LOCAL_NAMES.directory);
  const draft = (due) => ({ data: {}, due, listed: { list: "all", rank: String(due) } });
  for (let cut = 0; cut < 6; cut++) {
    for (const change of [(row) => directory.put(row.key, draft(2), row), (row) => directory.remove(row)]) {
      const row = await directory.put({ pk: `row#${crypto.randomUUID()}`, sk: "row" }, draft(1), null);
      loseWritesAfter(cut);
      await change(row);
      vi.restoreAllMocks();
    }
  }
  const faults = await indexFaults(client);
  await close();
  await rm(folder, { recursive: true });
  return faults;
}

it("keeps the embedded database's rows and indexes in step wherever a write is cut off, as dynalite alone does not", async () => {
  expect((await faultsAfterEachCut()).join()).toContain("byDue lacks");
  makeWritesAtomic();
  expect(await faultsAfterEachCut()).toEqual([]);
});
