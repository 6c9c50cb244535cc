import { type DynamoDBClient, ScanCommand, type ScanCommandInput } from "@aws-sdk/client-dynamodb";
import { STATUSES } from "../../core/table/table.ts";
import { progress } from "../cli/progress.ts";
import type { Services } from "../services.ts";
import type { Item } from "../store/client.ts";
import type { Key } from "../store/directory.ts";
import { ROWS } from "../store/rows.ts";
import { countListed } from "./counts.ts";
import { listsOf } from "./search.ts";

const AT_ONCE = 16;

/** Every item of a table, with the next page fetched while this one is used. Only operator commands may scan. */
export async function* scan(
  { client, name }: { client: DynamoDBClient; name: string },
  options: Partial<ScanCommandInput> = {},
): AsyncGenerator<Item> {
  const fetchPage = (ExclusiveStartKey?: Item) => {
    const input = { TableName: name, ConsistentRead: true, Limit: 2000, ExclusiveStartKey, ...options };
    const page = client.send(new ScanCommand(input));
    // Its failure is thrown where it is awaited, which may be later or never.
    page.catch(() => {});
    return page;
  };
  for (let next: ReturnType<typeof fetchPage> | undefined = fetchPage(); next; ) {
    const page: Awaited<ReturnType<typeof fetchPage>> = await next;
    next = page.LastEvaluatedKey && fetchPage(page.LastEvaluatedKey);
    yield* page.Items ?? [];
  }
}

export async function hasGames({ log }: Services): Promise<boolean> {
  return (await log.client.send(new ScanCommand({ TableName: log.name, ConsistentRead: true, Limit: 1 }))).Count !== 0;
}

export const gameOf = (item: Item): string => item.game!.S!;
export const seqOf = (item: Item): number => Number(item.seq!.N);
export const rowKeyOf = (item: Item): Key => ({ pk: item.pk!.S!, sk: item.sk!.S! });

/** Whether a key is of a kind, given as the kind's prefix. */
export const isKind = (key: Key, kind: Key): boolean => key.pk.startsWith(kind.pk) && key.sk.startsWith(kind.sk);

export function isDerived(key: Key): boolean {
  return [ROWS.summary(""), ROWS.membership(""), ROWS.moveCount()].some((kind) => isKind(key, kind));
}

/** A scan gives each game's items together, in order. */
export async function* byGame(items: AsyncIterable<Item>): AsyncGenerator<Item[]> {
  let game: Item[] = [];
  for await (const item of items) {
    if (game[0] && gameOf(game[0]) !== gameOf(item)) {
      yield game;
      game = [];
    }
    game.push(item);
  }
  if (game[0]) yield game;
}

/** Works through a sequence several at a time, reading no further ahead than that. It stops at the first failure. */
export async function inParallel<T>(
  items: AsyncIterable<T> | Iterable<T>,
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  const shared = (async function* () {
    yield* items;
  })();
  const workers = Array.from({ length: AT_ONCE }, async () => {
    for await (const item of shared) await work(item);
  });
  await Promise.allSettled(workers);
  await Promise.all(workers);
}

export async function withProgress<T>(
  total: number,
  unit: string,
  work: (advance: () => void) => Promise<T>,
): Promise<T> {
  const bar = progress(total, unit);
  try {
    return await work(bar.advance);
  } finally {
    bar.stop();
  }
}

/** For sizing a bar. It goes by the lists, which may lag. */
export function countGames(services: Services): Promise<number> {
  return countListed(services, listsOf(STATUSES));
}
