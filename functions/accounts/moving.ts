import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { LOST, untilWon } from "../store/contention.ts";
import { ROWS } from "../store/rows.ts";
import { lookUp, releaseAddress } from "./addresses.ts";
import { absorb } from "./erasure.ts";
import { editProfile, inGoodStanding, type Profile } from "./profile.ts";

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
    if (account) {
      // Otherwise anyone could keep an address from its owner by inviting it.
      await absorb(services, account.id, email, id);
      return LOST;
    }
    if (!(await directory.put(ROWS.address(email), { data: { account: id } }, row))) return LOST;
  });
  const after = await editProfile(services, id, () => ({ email, nextEmail: undefined, unreachable: null }));
  if (before.email !== email) await releaseAddress(services, before.email, id);
  return inGoodStanding(after);
}
