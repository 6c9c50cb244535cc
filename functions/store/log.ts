import { type DynamoDBClient, PutItemCommand, type QueryCommandInput } from "@aws-sdk/client-dynamodb";
import { LRUCache } from "lru-cache";
import type { Entry } from "../../core/table/entry.ts";
import { evolve } from "../../core/table/evolve.ts";
import type { Step } from "../../core/table/resend.ts";
import type { Table } from "../../core/table/table.ts";
import { MINUTE } from "../../core/time.ts";
import { type Item, isConditionFailure, query } from "./client.ts";
import { entryOf, SNAPSHOT_EVERY, snapshotOf, toItem } from "./log-item.ts";

/** The games' logs. Nothing here updates or deletes. */
export class Log {
  readonly #heads = new LRUCache<string, Table>({ max: 1000, ttl: 5 * MINUTE });
  #trusting = false;
  /** Counts the times that heads were found unsafe to trust, so that a read from before one is not remembered. */
  #doubts = 0;

  constructor(
    readonly client: DynamoDBClient,
    readonly name: string,
    /** Stands in for the table's stream, where there is none. */
    readonly onAppend?: (table: Table) => void,
  ) {}

  /** A head that this instance has seen lately. It may be stale, so use it only where an `append` will prove it. */
  remembered(id: string): Table | undefined {
    return this.#heads.get(id);
  }

  /** For a host that hears of every write that is not its own: its reads can then be answered from memory. */
  trustHeads(onOutsideWrite: (listener: () => void) => void): void {
    this.#trusting = true;
    onOutsideWrite(() => {
      this.#doubts++;
      this.#heads.clear();
    });
  }

  #remember(table: Table): Table {
    if (table.seq >= (this.#heads.get(table.id)?.seq ?? 0)) this.#heads.set(table.id, table);
    return table;
  }

  /** A game's stored items from a `seq` on. */
  items(id: string, from: number, options: Partial<QueryCommandInput> = {}): AsyncGenerator<Item> {
    return query(this.client, {
      TableName: this.name,
      KeyConditionExpression: "game = :id AND seq >= :from",
      ExpressionAttributeValues: { ":id": { S: id }, ":from": { N: String(from) } },
      ConsistentRead: true,
      ...options,
    });
  }

  /** The table as it stands, in one query: back from the last entry to a snapshot, or to the remembered head. */
  async read(id: string): Promise<Table | null> {
    const known = this.#heads.get(id);
    if (known && this.#trusting) return known;
    const doubts = this.#doubts;
    const later: Entry[] = [];
    for await (const item of this.items(id, known?.seq ?? 0, { ScanIndexForward: false, Limit: SNAPSHOT_EVERY })) {
      const entry = entryOf(item);
      const base = entry.hash === known?.hash ? known : snapshotOf(item);
      if (base) {
        const table = later.reduceRight(evolve, base);
        return doubts === this.#doubts ? this.#remember(table) : table;
      }
      later.push(entry);
    }
    // The remembered head is not in the log, as after a restore from an older backup.
    return known && this.#heads.delete(id) ? this.read(id) : null;
  }

  /** Each entry from a `seq` on, with the table after it. `page` is how many the caller expects to want. */
  async *steps(id: string, from: number, page = 200): AsyncGenerator<Step> {
    const before = from % SNAPSHOT_EVERY;
    let table: Table | null = null;
    for await (const item of this.items(id, from - before, { Limit: before + page })) {
      const entry = entryOf(item);
      table = table ? evolve(table, entry) : snapshotOf(item)!;
      if (entry.seq >= from) yield { entry, table };
    }
  }

  /** Commits an entry, unless another has taken its `seq`. */
  async append(step: Step): Promise<boolean> {
    const { entry, table } = step;
    const put = { TableName: this.name, Item: toItem(step), ConditionExpression: "attribute_not_exists(seq)" };
    try {
      await this.client.send(new PutItemCommand(put));
    } catch (error) {
      if (this.#trusting && (this.#heads.peek(table.id)?.seq ?? 0) < entry.seq) {
        this.#doubts++;
        this.#heads.delete(table.id);
      }
      if (!isConditionFailure(error)) throw error;
      if (error.$metadata.attempts === 1) return false;
      // An attempt that timed out may have succeeded, so that the retry lost to itself.
      const winner = await this.items(table.id, entry.seq, { Limit: 1 }).next();
      if (winner.done || entryOf(winner.value).hash !== entry.hash) return false;
    }
    this.onAppend?.(this.#remember(table));
    return true;
  }

  /** The query for one bucket of the time index, between two instants inclusive. */
  bucketQuery(bucket: string, from: number, to: number): QueryCommandInput {
    return {
      TableName: this.name,
      IndexName: "byTime",
      KeyConditionExpression: "#bucket = :bucket AND #at BETWEEN :from AND :to",
      ExpressionAttributeNames: { "#bucket": "bucket", "#at": "at" },
      ExpressionAttributeValues: { ":bucket": { S: bucket }, ":from": { N: String(from) }, ":to": { N: String(to) } },
    };
  }
}
