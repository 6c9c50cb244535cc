import { newId } from "../keys.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { LOST, untilWon } from "../store/contention.ts";
import { ROWS } from "../store/rows.ts";
import { editProfile, inGoodStanding, newProfile, type Profile } from "./profile.ts";

export interface Account {
  id: string;
  profile: Profile;
}

/** An address row counts only while the profile agrees, so one left behind by a crash is harmless. */
async function lookUp({ directory }: Services, email: string) {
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

/** Moves an account to an address whose code its owner has given. At every step, some address signs it in. */
export async function changeAddress(services: Services, id: string, email: string): Promise<Profile> {
  const { directory } = services;
  const before = inGoodStanding(await editProfile(services, id, () => ({ nextEmail: email })));
  await untilWon(async () => {
    const { row, account } = await lookUp(services, email);
    if (account?.id === id) return;
    if (account?.profile.signedIn) {
      await editProfile(services, id, () => ({ nextEmail: undefined }));
      throw new Problem(409, "That address has its own account. Sign in to it and erase it first, or use another.");
    }
    if (!(await directory.put(ROWS.address(email), { data: { account: id } }, row))) return LOST;
    // Otherwise anyone could keep an address from its owner by inviting it.
    if (account) await directory.remove(ROWS.profile(account.id));
  });
  const after = await editProfile(services, id, () => ({ email, nextEmail: undefined, unreachable: null }));
  if (before.email !== email) await releaseAddress(services, before.email, id);
  return inGoodStanding(after);
}

/** Stops notices to an address, until its owner proves it again or changes it. */
export async function markUnreachable(services: Services, email: string, why: "bounce" | "complaint"): Promise<void> {
  const account = await findAccount(services, email);
  if (account?.profile.email !== email) return;
  await editProfile(services, account.id, ({ unreachable }) => ({
    unreachable: unreachable === "complaint" ? unreachable : why,
  }));
}
