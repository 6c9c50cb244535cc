import { randomBytes } from "node:crypto";
import {
  BatchGetItemCommand,
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
} from "@aws-sdk/client-dynamodb";
import { type Item, isConditionFailure, query } from "./client.ts";
import { LOST, untilWon } from "./contention.ts";
import { SHARDS, shardOf } from "./tables.ts";

/** Where a row is, and the type of what it holds. */
export interface Key<T = unknown> {
  pk: string;
  sk: string;
  holds?: T;
}

export interface Draft<T> {
  data: T;
  /** When the clock should attend to the row. Unless its kind has other work to do then, it is deleted. */
  due?: number;
  /** The row's place in an ordered list. */
  listed?: { list: string; rank: string };
}

export interface Row<T> extends Draft<T> {
  key: Key<T>;
  version: string;
}

/** The rows that one `getMany` found. */
export type Found = <T>(key: Key<T>) => Row<T> | null;

/** Both ends are inclusive. */
export interface Range {
  from?: string;
  to?: string;
  descending?: boolean;
  /** How many the caller expects to want. */
  page?: number;
}

const BATCH = 100;
const LAST = "\uffff";

export const nameOf = ({ pk, sk }: Key): string => `${pk} ${sk}`;
const keyItem = ({ pk, sk }: Key): Item => ({ pk: { S: pk }, sk: { S: sk } });
const keyOf = <T>(item: Item): Key<T> => ({ pk: item.pk!.S!, sk: item.sk!.S! });

function rowOf<T>(item: Item): Row<T> {
  return {
    key: keyOf(item),
    version: item.version!.S!,
    data: JSON.parse(item.data!.S!),
    due: item.due && Number(item.due.N),
    listed: item.list && { list: item.list.S!, rank: item.rank!.S! },
  };
}

/** Everything but the logs, as JSON rows that change only by compare-and-set. `rows.ts` lists the kinds. */
export class Directory {
  constructor(
    readonly client: DynamoDBClient,
    readonly name: string,
    /** Lets a host keep timers finer than the clock's minute. */
    readonly onPut?: (key: Key, due: number | undefined) => void,
  ) {}

  async get<T>(key: Key<T>): Promise<Row<T> | null> {
    const input = { TableName: this.name, Key: keyItem(key), ConsistentRead: true };
    const { Item: item } = await this.client.send(new GetItemCommand(input));
    return item ? rowOf(item) : null;
  }

  async getMany(keys: readonly Key[]): Promise<Found> {
    const unique = [...new Map(keys.map((key) => [nameOf(key), keyItem(key)])).values()];
    const found = new Map<string, Row<unknown>>();
    const reading = Array.from({ length: Math.ceil(unique.length / BATCH) }, (_, batch) => {
      let Keys: Item[] | undefined = unique.slice(batch * BATCH, (batch + 1) * BATCH);
      return untilWon(async () => {
        const RequestItems = { [this.name]: { Keys, ConsistentRead: true } };
        const { Responses, UnprocessedKeys } = await this.client.send(new BatchGetItemCommand({ RequestItems }));
        for (const item of Responses?.[this.name] ?? []) found.set(nameOf(keyOf(item)), rowOf(item));
        Keys = UnprocessedKeys?.[this.name]?.Keys;
        return Keys?.length ? LOST : null;
      });
    });
    await Promise.all(reading);
    return <T>(key: Key<T>) => (found.get(nameOf(key)) as Row<T> | undefined) ?? null;
  }

  /** Writes a row if it is still as `read` found it (`null`: absent). Gives `null` if it is not. */
  async put<T>(key: Key<T>, { data, due, listed }: Draft<T>, read: Row<T> | null): Promise<Row<T> | null> {
    const version = randomBytes(6).toString("base64url");
    const command = new PutItemCommand({
      TableName: this.name,
      Item: {
        ...keyItem(key),
        version: { S: version },
        data: { S: JSON.stringify(data) },
        ...(due !== undefined && { due: { N: String(Math.ceil(due)) }, shard: { N: String(shardOf(key.pk)) } }),
        ...(listed && { list: { S: listed.list }, rank: { S: listed.rank } }),
      },
      // Accepting the new version too lets the SDK retry a write that timed out and yet succeeded.
      ConditionExpression: `${read ? "version = :read" : "attribute_not_exists(pk)"} OR version = :new`,
      ExpressionAttributeValues: { ":new": { S: version }, ...(read && { ":read": { S: read.version } }) },
    });
    if (!(await this.#holds(this.client.send(command)))) return null;
    this.onPut?.(key, due);
    return { key, version, data, due, listed };
  }

  /**
   * Reads, edits and writes a row, again if another writer came between. `edit` gives `null` to leave it as it is.
   * `found` saves the first read.
   */
  change<T>(key: Key<T>, edit: (row: Row<T> | null) => Draft<T> | null, found?: Found): Promise<Row<T> | null> {
    let tries = 0;
    return untilWon(async () => {
      const row = found && tries++ === 0 ? found(key) : await this.get(key);
      const draft = edit(row);
      return draft ? ((await this.put(key, draft, row)) ?? LOST) : row;
    });
  }

  /** Given a row rather than a key, it deletes only that version, and says whether it did. */
  remove(target: Key | Row<unknown>): Promise<boolean> {
    const input =
      "version" in target
        ? {
            Key: keyItem(target.key),
            ConditionExpression: "version = :read",
            ExpressionAttributeValues: { ":read": { S: target.version } },
          }
        : { Key: keyItem(target) };
    return this.#holds(this.client.send(new DeleteItemCommand({ TableName: this.name, ...input })));
  }

  async #holds(write: Promise<unknown>): Promise<boolean> {
    try {
      await write;
      return true;
    } catch (error) {
      if (isConditionFailure(error)) return false;
      throw error;
    }
  }

  async *#between(index: "byList" | undefined, hash: string, prefix: string, range: Range): AsyncGenerator<Item> {
    const [from, to] = [prefix + (range.from ?? ""), prefix + (range.to ?? LAST)];
    if (Buffer.compare(Buffer.from(from), Buffer.from(to)) > 0 || to === "") return;
    yield* query(this.client, {
      TableName: this.name,
      IndexName: index,
      KeyConditionExpression: `#hash = :hash AND #range ${from ? "BETWEEN :from AND" : "<="} :to`,
      ExpressionAttributeNames: index ? { "#hash": "list", "#range": "rank" } : { "#hash": "pk", "#range": "sk" },
      ExpressionAttributeValues: { ":hash": { S: hash }, ":to": { S: to }, ...(from && { ":from": { S: from } }) },
      ConsistentRead: !index,
      ScanIndexForward: !range.descending,
      Limit: range.page,
    });
  }

  /** The rows of a partition whose `sk` starts with that of `prefix`. The range is of what follows the prefix. */
  async *under<T>(prefix: Key<T>, range: Range = {}): AsyncGenerator<Row<T>> {
    for await (const item of this.#between(undefined, prefix.pk, prefix.sk, range)) yield rowOf(item);
  }

  /** A list's keys by rank. It is an index, so it may lag. */
  async *listed(list: string, range: Range = {}): AsyncGenerator<{ key: Key; rank: string }> {
    for await (const item of this.#between("byList", list, "", range)) yield { key: keyOf(item), rank: item.rank!.S! };
  }

  /** The timers set for `until` or before, soonest first, up to `most` from each shard. It is an index, so it may lag. */
  async timers(until: number, most: number): Promise<{ key: Key; due: number }[]> {
    const shards = SHARDS.map((shard) => {
      const items = query(this.client, {
        TableName: this.name,
        IndexName: "byDue",
        KeyConditionExpression: "#shard = :shard AND due <= :until",
        ExpressionAttributeNames: { "#shard": "shard" },
        ExpressionAttributeValues: { ":shard": { N: String(shard) }, ":until": { N: String(until) } },
        Limit: most,
      });
      return take(items, most);
    });
    const timers = (await Promise.all(shards)).flat().map((item) => ({ key: keyOf(item), due: Number(item.due!.N) }));
    return timers.sort((a, b) => a.due - b.due);
  }
}

/** The first items of a sequence, or all of them. */
export async function take<T>(items: AsyncIterable<T>, most: number = Number.POSITIVE_INFINITY): Promise<T[]> {
  const taken: T[] = [];
  for await (const item of items) if (taken.push(item) >= most) break;
  return taken;
}
