import pLimit from "p-limit";
import { DAY, dayOf, MINUTE, SECOND } from "../../core/time.ts";
import { finishErasure } from "../accounts/erasure.ts";
import { poke } from "../games/extras.ts";
import { activeGames } from "../games/listing.ts";
import { sendDigest } from "../notices/digest.ts";
import type { WorkerServices } from "../services.ts";
import { query } from "../store/client.ts";
import { type Key, take } from "../store/directory.ts";
import { moveBuckets, otherBucket } from "../store/log-item.ts";
import { ownerOf, ROWS } from "../store/rows.ts";
import { sync } from "./sync.ts";

/** An entry is in the time index within this long of its own timestamp. */
export const INDEX_LAG: number = 2 * MINUTE;

/** A tick takes on no more work after this long; the next one goes on with it. */
export const TICK_TIME: number = 45 * SECOND;
/** The part of that which the sweep may start slices in. */
const SWEEP_TIME = 15 * SECOND;
const SWEPT_PER_BUCKET = 1000;
const TIMERS_PER_SHARD = 2500;
const AT_ONCE = 16;

export type Sync = (game: string) => Promise<void>;

/** Does what a row's timer was set for. The index may be stale, so each kind checks its row again. */
export async function attend(services: WorkerServices, key: Key, syncGame: Sync): Promise<void> {
  const owner = ownerOf(key);
  const is = (kind: (owner: string) => Key) => kind(owner).sk === key.sk;
  if (is(ROWS.summary)) return syncGame(owner);
  if (is(ROWS.digest)) return sendDigest(services, owner);
  if (is(ROWS.erasure)) return finishErasure(services, owner);
  const row = await services.directory.get(key);
  if (!row?.due || row.due > services.now()) return;
  if (is(ROWS.gamePoke)) await syncGame(owner);
  if (is(ROWS.accountPoke)) {
    // A game that fails is tried again, and reported, on a timer of its own, so that it holds up none of the others.
    for (const { id } of await activeGames(services, owner)) await syncGame(id).catch(() => poke(services, id));
  }
  await services.directory.remove(row);
}

/** The last `seq` that each game reached from `from` to `to`, which is as far as one day and `most` from a bucket go. */
async function slice({ log }: WorkerServices, from: number, until: number, most: number) {
  const heads = new Map<string, number>();
  const end = Math.min(until, from - (from % DAY) + DAY);
  const reading = [...moveBuckets(dayOf(from)), otherBucket(dayOf(from))].map(async (bucket) => {
    const items = await take(query(log.client, { ...log.bucketQuery(bucket, from, end), Limit: most }), most);
    for (const { game, seq } of items) heads.set(game!.S!, Math.max(Number(seq!.N), heads.get(game!.S!) ?? 0));
    return items.length < most ? end : Math.max(from + 1, Number(items.at(-1)!.at!.N));
  });
  return { to: Math.min(...(await Promise.all(reading))), heads };
}

/**
 * Sets a timer for each game whose entries since the last sweep, up to `until`, the worker never heard of. It marks its
 * place after each slice, so that after an outage of any length each run gets further.
 */
export async function sweep(services: WorkerServices, until: number, most = SWEPT_PER_BUCKET): Promise<void> {
  const { directory } = services;
  const stop = services.now() + SWEEP_TIME;
  let mark = await directory.get(ROWS.sweep());
  for (let from = mark?.data.until ?? until - DAY; from < until && services.now() < stop; ) {
    const { to, heads } = await slice(services, from, until, most);
    const found = await directory.getMany([...heads.keys()].map(ROWS.summary));
    const behind = [...heads].filter(([id, seq]) => (found(ROWS.summary(id))?.data.seq ?? -1) < seq);
    await pLimit(AT_ONCE).map(behind, ([id]) => poke(services, id));
    mark = await directory.put(ROWS.sweep(), { data: { until: Math.min(to, services.now() - INDEX_LAG) } }, mark);
    // Another clock is sweeping.
    if (!mark) return;
    from = to;
  }
}

/** Runs each minute. One timer's fault holds up no other: it stays due, and the count of faults is returned. */
export async function tick(services: WorkerServices, syncGame: Sync = (id) => sync(services, id)): Promise<number> {
  const started = services.now();
  let faults = 0;
  const guarded = (work: Promise<void>, context: Record<string, string>) =>
    work.catch((error: unknown) => {
      faults++;
      services.report(error, context);
    });
  await guarded(sweep(services, started - INDEX_LAG), { timer: "sweep" });
  await pLimit(AT_ONCE).map(await services.directory.timers(services.now(), TIMERS_PER_SHARD), async ({ key }) => {
    if (services.now() > started + TICK_TIME) return;
    await guarded(attend(services, key, syncGame), { timer: key.sk.split("#")[0]!, owner: ownerOf(key) });
  });
  return faults;
}
