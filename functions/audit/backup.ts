import type { Profile } from "../accounts/profile.ts";
import { progress } from "../cli/progress.ts";
import type { Desk } from "../games/desk.ts";
import type { Notice } from "../notices/notice.ts";
import type { Services } from "../services.ts";
import type { Item } from "../store/client.ts";
import { ownerOf, ROWS, subjectOf } from "../store/rows.ts";
import { type Header, type Stored, writeBackup } from "./backup-file.ts";
import { countGames, gameOf, isDerived, isKind, rowKeyOf, scan, seqOf } from "./scan.ts";

export interface Copied {
  games: number;
  entries: number;
  rows: number;
}

/** Sign-in codes, rate limits and the clock's bookmark mean nothing later or elsewhere. */
const PASSING = [ROWS.challenge(""), ROWS.quota(""), ROWS.sweep()];

/** A damaged row is copied as it is, and must not stop the backup. */
export function dataOf<T>(item: Item): Partial<T> {
  try {
    return JSON.parse(item.data!.S!) ?? {};
  } catch {
    return {};
  }
}

/**
 * A row as it may stand beside the logs that were copied, or `null`. Play went on between the two scans, and a notice
 * marked sent for a turn that the copy has yet to reach would silence that turn's own.
 */
function asOf(heads: ReadonlyMap<string, number>, item: Item): Item | null {
  const key = rowKeyOf(item);
  if (isDerived(key) || PASSING.some((kind) => isKind(key, kind))) return null;
  const isAhead = (game: string, seq = 0) => seq > (heads.get(game) ?? -1);
  if (isKind(key, ROWS.notice(""))) return isAhead(ownerOf(key), dataOf<Notice>(item).seq) ? null : item;
  if (isKind(key, ROWS.desk(""))) {
    const { plan, ...desk } = dataOf<Desk>(item);
    return plan && isAhead(subjectOf(key), plan.seq) ? { ...item, data: { S: JSON.stringify(desk) } } : item;
  }
  if (isKind(key, ROWS.extras(""))) {
    const { rematch, ...extras } = dataOf<{ rematch?: string }>(item);
    return rematch && isAhead(rematch, 0) ? { ...item, data: { S: JSON.stringify(extras) } } : item;
  }
  return item;
}

/** The logs go first, so that every account that they name is in the directory by the time that it is read. */
async function* everything(services: Services, copied: Copied): AsyncGenerator<Stored> {
  const heads = new Map<string, number>();
  const [addresses, profiles] = [new Set<string>(), new Map<string | undefined, string>()];
  const total = await countGames(services);
  let bar = progress(total, "games' logs");
  try {
    for await (const item of scan(services.log)) {
      if (!heads.has(gameOf(item))) bar.advance();
      heads.set(gameOf(item), seqOf(item));
      copied.entries++;
      yield { log: item };
    }
    copied.games = heads.size;
    bar.stop();
    bar = progress(total, "games' rows");
    for await (const item of scan(services.directory)) {
      const key = rowKeyOf(item);
      if (isKind(key, ROWS.summary(""))) bar.advance();
      if (isKind(key, ROWS.address(""))) addresses.add(ownerOf(key));
      if (isKind(key, ROWS.profile(""))) profiles.set(dataOf<Profile>(item).email, ownerOf(key));
      const row = asOf(heads, item);
      if (!row) continue;
      copied.rows++;
      yield { row };
    }
  } finally {
    bar.stop();
  }
  // The scan may have passed an address's place just before its owner moved to it.
  for (const [email, account] of profiles) {
    if (!email || addresses.has(email)) continue;
    const { pk, sk } = ROWS.address(email);
    copied.rows++;
    yield { row: { pk: { S: pk }, sk: { S: sk }, version: { S: "backup" }, data: { S: JSON.stringify({ account }) } } };
  }
}

/** Streams all that cannot be rebuilt into one file. People may play meanwhile. */
export async function backup(services: Services, file: string, site: Pick<Header, "key" | "secret">): Promise<Copied> {
  const copied = { games: 0, entries: 0, rows: 0 };
  await writeBackup(file, { at: services.now(), ...site }, everything(services, copied));
  return copied;
}
