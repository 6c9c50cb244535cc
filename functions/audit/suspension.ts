import { editProfile } from "../accounts/profile.ts";
import type { Standing, Suspensions } from "../api/schemas/admin.ts";
import { nameOfAccount } from "../games/names.ts";
import { isId, randomHex } from "../keys.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { type Key, take } from "../store/directory.ts";
import { ROWS, sortable } from "../store/rows.ts";

/** An account was suspended, or let back in. Nothing edits or deletes these. */
export interface Suspension {
  at: number;
  admin: string;
  account: string;
  suspended: boolean;
  reason: string;
}

const SUSPENSIONS = "suspensions";

async function withNames({ directory }: Services, records: Suspension[]): Promise<Suspensions> {
  const found = await directory.getMany(records.flatMap(({ admin, account }) => [admin, account].map(ROWS.profile)));
  return records.map((record) => ({
    ...record,
    admin: nameOfAccount(found, record.admin, "An admin"),
    name: nameOfAccount(found, record.account, "An unnamed player"),
  }));
}

export async function latestSuspensions(services: Services, most: number): Promise<Suspensions> {
  const listed = await take(services.directory.listed(SUSPENSIONS, { descending: true, page: most }), most);
  const keys = listed.map(({ key }) => key as Key<Suspension>);
  const found = await services.directory.getMany(keys);
  return withNames(
    services,
    keys.flatMap((key) => found(key)?.data ?? []),
  );
}

export async function standingOfAccount(services: Services, id: string): Promise<Standing> {
  const { directory } = services;
  const profile = isId(id) && (await directory.get(ROWS.profile(id)))?.data;
  if (!profile) throw new Problem(404, "There is no such account. Its owner may have erased it.");
  const { name, email, signedIn, suspended, unreachable } = profile;
  const rows = await take(directory.under(ROWS.suspension(id), { descending: true }), 100);
  const history = await withNames(
    services,
    rows.map(({ data }) => data),
  );
  return { id, name, email, signedIn, suspended, unreachable: unreachable !== null, history };
}

/** The record comes first, so that no account is ever suspended without one. */
export async function suspend(services: Services, change: Omit<Suspension, "at">): Promise<Standing> {
  const { admin, account, suspended } = change;
  if (admin === account) throw new Problem(422, "You cannot change your own standing. Ask another admin.");
  const before = await standingOfAccount(services, account);
  if (before.suspended === suspended) return before;
  const at = Math.max(services.now(), (before.history[0]?.at ?? 0) + 1);
  const rank = sortable(at) + randomHex(2);
  const row = { data: { ...change, at }, listed: { list: SUSPENSIONS, rank } };
  await services.directory.put(ROWS.suspension(account, rank), row, null);
  await editProfile(services, account, () => ({ suspended }));
  return standingOfAccount(services, account);
}
