import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Entry } from "../../core/table/entry.ts";
import type { Step } from "../../core/table/resend.ts";
import type { Table } from "../../core/table/table.ts";
import { dayOf } from "../../core/time.ts";
import type { Item } from "./client.ts";
import { SHARDS, shardOf } from "./tables.ts";

/** Every entry whose `seq` is a multiple of this carries a snapshot, so one query of this many items reads any game. */
export const SNAPSHOT_EVERY = 8;

/** Moves have buckets of their own in the time index, so that it can count them. */
export function moveBuckets(day: string): string[] {
  return SHARDS.map((shard) => `${day}#${shard}`);
}

export function otherBucket(day: string): string {
  return `${day}#other`;
}

export function toItem({ entry, table }: Step): Item {
  const { seq, at, ...rest } = entry;
  const day = dayOf(at);
  return {
    game: { S: table.id },
    seq: { N: String(seq) },
    at: { N: String(at) },
    bucket: { S: entry.type === "move" ? moveBuckets(day)[shardOf(table.id)]! : otherBucket(day) },
    entry: { S: JSON.stringify(rest) },
    ...(seq === 0 && { seed: { S: table.seed } }),
    ...(seq % SNAPSHOT_EVERY === 0 && { snapshot: { B: deflateRawSync(JSON.stringify(table)) } }),
  };
}

export function entryOf(item: Item): Entry {
  return { seq: Number(item.seq!.N), at: Number(item.at!.N), ...JSON.parse(item.entry!.S!) };
}

export function snapshotOf(item: Item): Table | null {
  return item.snapshot ? JSON.parse(inflateRawSync(item.snapshot.B!).toString()) : null;
}
