import { BatchWriteItemCommand, PutItemCommand, type WriteRequest } from "@aws-sdk/client-dynamodb";
import { findAccount } from "../accounts/addresses.ts";
import type { Services, WorkerServices } from "../services.ts";
import { OperatorError } from "../settings.ts";
import { type Item, isConditionFailure } from "../store/client.ts";
import { LOST, untilWon } from "../store/contention.ts";
import { take } from "../store/directory.ts";
import { ownerOf, ROWS } from "../store/rows.ts";
import { type Copied, dataOf } from "./backup.ts";
import { readBackup } from "./backup-file.ts";
import { rebuildGame } from "./repair.ts";
import { byGame, gameOf, hasGames, inParallel, isKind, rowKeyOf, seqOf, withProgress } from "./scan.ts";

const BATCH = 25;

/** What a restore would do, found without writing anything. */
export interface Survey extends Copied {
  /** Accounts in the database, with no games, whose address belongs to another account in the backup. */
  newcomers: { id: string; email: string }[];
}

function conflict(item: Item): OperatorError {
  return new OperatorError(
    `Game ${gameOf(item)} differs from the backup at seq ${seqOf(item)}, and an entry is never overwritten. Restore into an empty database.`,
  );
}

function requireSame(item: Item, stored: Item): void {
  const agrees = item.entry?.S === stored.entry?.S && item.at?.N === stored.at?.N && item.seed?.S === stored.seed?.S;
  if (!agrees) throw conflict(item);
}

/** A game's items that the database lacks, and those that it has. */
async function compare({ log }: Services, items: readonly Item[]) {
  const stored = await take(log.items(gameOf(items[0]!), 0));
  const bySeq = new Map(stored.map((item) => [seqOf(item), item]));
  for (const item of items) requireSame(item, bySeq.get(seqOf(item)) ?? item);
  return { stored, missing: items.filter((item) => !bySeq.has(seqOf(item))) };
}

/** Reads the whole backup, and throws unless it is whole and agrees with the database. */
export async function surveyBackup(services: Services, file: string): Promise<Survey> {
  const survey: Survey = { games: 0, entries: 0, rows: 0, newcomers: [] };
  const addresses: Item[] = [];
  for await (const item of readBackup(file, "row")) {
    survey.rows++;
    if (isKind(rowKeyOf(item), ROWS.address(""))) addresses.push(item);
  }
  for await (const items of byGame(readBackup(file, "log"))) {
    survey.games++;
    survey.entries += items.length;
  }
  if (await hasGames(services)) {
    await withProgress(survey.games, "games checked", (advance) =>
      inParallel(byGame(readBackup(file, "log")), (items) => compare(services, items).then(advance)),
    );
  }
  await inParallel(addresses, async (item) => {
    const email = ownerOf(rowKeyOf(item));
    const id = (await findAccount(services, email))?.id;
    if (!id || id === dataOf<{ account: string }>(item).account) return;
    if ((await take(services.directory.under(ROWS.membership(id), { page: 1 }), 1)).length > 0) {
      throw new OperatorError(`${email} has games here under a different account. Restore into an empty database.`);
    }
    survey.newcomers.push({ id, email });
  });
  return survey;
}

async function putIfAbsent({ client, name }: Services["log" | "directory"], Item: Item, key: string): Promise<boolean> {
  try {
    await client.send(
      new PutItemCommand({ TableName: name, Item, ConditionExpression: `attribute_not_exists(${key})` }),
    );
    return true;
  } catch (error) {
    if (isConditionFailure(error)) return false;
    throw error;
  }
}

/**
 * On AWS the worker hears of each entry as it is written, and would play on from any position that it could read. So a
 * new game becomes readable only at its true head: the last snapshot goes after the entries that follow it, and before
 * the rest. No commit can take a `seq` below the head, so those go in batches, with no condition.
 */
async function restoreLog(services: Services, items: readonly Item[]): Promise<number> {
  const { log } = services;
  const { stored, missing } = await compare(services, items);
  const isReadable = stored.some((item) => item.snapshot);
  const floor = seqOf(isReadable ? stored.at(-1)! : (items.findLast((item) => item.snapshot) ?? items[0]!));
  const top = missing.filter((item) => seqOf(item) >= floor);
  for (const item of isReadable ? top : top.reverse()) {
    if (!(await putIfAbsent(log, item, "seq"))) await compare(services, items);
  }
  const below = missing.filter((item) => seqOf(item) < floor);
  while (below.length > 0) {
    let requests: WriteRequest[] = below.splice(0, BATCH).map((Item) => ({ PutRequest: { Item } }));
    await untilWon(async () => {
      const answer = await log.client.send(new BatchWriteItemCommand({ RequestItems: { [log.name]: requests } }));
      requests = answer.UnprocessedItems?.[log.name] ?? [];
      return requests.length > 0 ? LOST : null;
    });
  }
  return missing.length;
}

/** Adds whatever the database lacks, and gives how much that was. Running it again finishes what was cut short. */
export async function restore(
  services: WorkerServices,
  file: string,
  survey: Survey,
): Promise<Copied & { damaged: string[] }> {
  const { directory } = services;
  const added = { games: 0, entries: 0, rows: 0, damaged: [] as string[] };
  // Whoever tried out the new site before the restore gets their old account back.
  for (const { id, email } of survey.newcomers) {
    await directory.remove(ROWS.address(email));
    await directory.remove(ROWS.profile(id));
  }
  // The rows go first, so that the worker knows which notices were sent by the time that it meets a game.
  await withProgress(survey.rows, "rows", (advance) =>
    inParallel(readBackup(file, "row"), async (item) => {
      if (await putIfAbsent(directory, item, "pk")) added.rows++;
      advance();
    }),
  );
  await withProgress(survey.games, "games", (advance) =>
    inParallel(byGame(readBackup(file, "log")), async (items) => {
      const entries = await restoreLog(services, items);
      added.entries += entries;
      if (entries > 0) added.games++;
      if (!(await rebuildGame(services, gameOf(items[0]!)))) added.damaged.push(gameOf(items[0]!));
      advance();
    }),
  );
  for await (const { key } of directory.under(ROWS.moveCount())) await directory.remove(key);
  return added;
}
