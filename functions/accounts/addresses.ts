import { newId } from "../keys.ts";
import type { Services } from "../services.ts";
import { LOST, untilWon } from "../store/contention.ts";
import type { Row } from "../store/directory.ts";
import { ROWS } from "../store/rows.ts";
import { editProfile, newProfile, type Profile } from "./profile.ts";

export interface Account {
  id: string;
  profile: Profile;
}

/** An address row counts only while the profile agrees, so one left behind by a crash is harmless. */
export async function lookUp(
  { directory }: Services,
  email: string,
): Promise<{ row: Row<{ account: string }> | null; account: Account | null }> {
  const row = await directory.get(ROWS.address(email));
  const profile = row && (await directory.get(ROWS.profile(row.data.account)))?.data;
  const agrees = profile && (profile.email === email || profile.nextEmail === email);
  return { row, account: agrees ? { id: row.data.account, profile } : null };
}

export async function findAccount(services: Services, email: string): Promise<Account | null> {
  return (await lookUp(services, email)).account;
}

/** An address gets its account when it is first invited or signed in. */
export function accountFor(services: Services, email: string): Promise<Account> {
  const { directory } = services;
  return untilWon(async () => {
    const { row, account } = await lookUp(services, email);
    if (account) return account;
    const [id, profile] = [newId(), newProfile(email)];
    await directory.put(ROWS.profile(id), { data: profile }, null);
    if (await directory.put(ROWS.address(email), { data: { account: id } }, row)) return { id, profile };
    await directory.remove(ROWS.profile(id));
    return LOST;
  });
}

export async function releaseAddress({ directory }: Services, email: string, account: string): Promise<void> {
  const row = await directory.get(ROWS.address(email));
  if (row?.data.account === account) await directory.remove(row);
}

/** Stops notices to an address, until its owner proves it again or changes it. */
export async function markUnreachable(services: Services, email: string, why: "bounce" | "complaint"): Promise<void> {
  const account = await findAccount(services, email);
  if (account?.profile.email !== email) return;
  await editProfile(services, account.id, ({ unreachable }) => ({
    unreachable: unreachable === "complaint" ? unreachable : why,
  }));
}
