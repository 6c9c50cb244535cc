import { asEntry, checkEntry, type Fault } from "../../core/audit/chain-check.ts";
import type { Passage } from "../../core/audit/frame.ts";
import { canonical } from "../../core/json.ts";
import type { Entry } from "../../core/table/entry.ts";
import type { Table } from "../../core/table/table.ts";
import type { Services } from "../services.ts";
import type { Item } from "../store/client.ts";
import { take } from "../store/directory.ts";
import { entryOf, SNAPSHOT_EVERY, snapshotOf } from "../store/log-item.ts";
import { ROWS } from "../store/rows.ts";

export type Stores = Pick<Services, "log" | "directory">;

/** A stored game, replayed from its seed with no trust in its snapshots. */
export interface Checked {
  /** `null` if the game is sound. */
  fault: Fault | null;
  /** The entries that replay, in order. */
  passages: Passage[];
  /** The readable entries from the first that does not. */
  unproven: Entry[];
}

/** Whether the database failed to answer, as opposed to giving something that makes no sense. */
export function isDatabaseError(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return "$metadata" in error || ["CredentialsProviderError", "TimeoutError", "Contention"].includes(error.name);
}

/** `null` for an item too damaged to read. */
export function storedEntry(item: Item): unknown {
  try {
    return entryOf(item);
  } catch {
    return null;
  }
}

/** A release may reword its narration without a new version of the rules. */
function substance(table: Table): string {
  return canonical({ ...table, recent: table.recent.map(({ seq, to }) => ({ seq, to })) });
}

function snapshotAgrees(item: Item, table: Table): boolean {
  if (!item.snapshot) return table.seq % SNAPSHOT_EVERY !== 0;
  try {
    return substance(snapshotOf(item)!) === substance(table);
  } catch {
    return false;
  }
}

/** Checks a game's items. `reached` is a `seq` that the game was known to have reached before they were read. */
export function checkItems(id: string, items: readonly Item[], reached = 0): Checked {
  const seed = items[0]?.seed?.S ?? "";
  const passages: Passage[] = [];
  let fault: Fault | null = null;
  for (const item of items) {
    const before = passages.at(-1)?.table ?? null;
    const step = checkEntry(seed, before, storedEntry(item));
    if ("detail" in step) {
      fault ??= step;
      break;
    }
    const { seq } = step.entry;
    passages.push({ ...step, before });
    if (step.table.id !== id) fault ??= { seq, detail: "This is the log of another game." };
    if (!snapshotAgrees(item, step.table)) {
      fault ??= { seq, detail: "The position stored with this entry is not the one that the log leads to." };
    }
  }
  if (items.length <= reached) {
    fault ??= { seq: items.length, detail: `The end is cut off: the game lists say that it reached seq ${reached}.` };
  }
  const unproven = items.slice(passages.length).flatMap((item) => asEntry(storedEntry(item)) ?? []);
  return { fault, passages, unproven };
}

/** Verifies one stored game, running or over: its seed, chain, moves and snapshots. `null` if there is no trace of it. */
export async function checkStored({ log, directory }: Stores, id: string): Promise<Checked | null> {
  // The summary is read first, so that a move made meanwhile cannot look like a lost one.
  const summary = await directory.get(ROWS.summary(id));
  const items = await take(log.items(id, 0));
  return items.length > 0 || summary ? checkItems(id, items, summary?.data.seq) : null;
}
