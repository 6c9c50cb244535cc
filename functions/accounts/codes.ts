import { randomInt } from "node:crypto";
import { digest } from "../../core/table/chain.ts";
import { duration, HOUR, MINUTE } from "../../core/time.ts";
import { matches, randomHex } from "../keys.ts";
import { codeLetter } from "../notices/account-letters.ts";
import { isBounce } from "../notices/mailer.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { isLoopback } from "../settings.ts";
import { ROWS } from "../store/rows.ts";
import { findAccount } from "./addresses.ts";
import { type Quota, spend } from "./quota.ts";

const CODE_LIFE: number = 15 * MINUTE;
const MOST_ATTEMPTS = 5;

export interface Challenge {
  email: string;
  /** A mark of the challenge and its code together. */
  proof: string;
  /** The account that is moving to this address; `null` for a sign-in. */
  mover: string | null;
  attempts: number;
}

/** Who is asking for a code. */
export interface Asker {
  /** An IPv4 address, or the first half of an IPv6 one. */
  network: string;
  /** The cookie that an earlier sign-in left in this browser. */
  device?: string;
}

export const networkMark = ({ keys }: Services, network: string): string => keys.mark("network", network);
export const deviceMark = ({ keys }: Services, account: string): string => keys.mark("device", account);

/** A browser or network that has signed in to the address before has a quota of its own, which no stranger can drain. */
async function quotas(services: Services, email: string, { network, device }: Asker): Promise<Quota[]> {
  const account = await findAccount(services, email);
  const hourly = (most: number, ...of: string[]): Quota => ({ of: ["code", ...of], most, per: HOUR });
  if (account && matches(deviceMark(services, account.id), device ?? "")) return [hourly(10, "device", email)];
  const own = hourly(10, "pair", email, network);
  if (account?.profile.networks.includes(networkMark(services, network))) return [own];
  // A caller on the server's own machine is its operator.
  if (isLoopback(network)) return [own, hourly(30, "address", email)];
  const shared = [own, hourly(60, "network", network), hourly(30, "address", email)];
  return account?.profile.signedIn ? shared : [...shared, hourly(2000, "newcomers")];
}

/** Mails a code, and gives the challenge without which it is useless. */
export async function sendCode(services: Services, email: string, asker: Asker, mover: string | null): Promise<string> {
  const frees = await spend(services, await quotas(services, email, asker));
  if (frees) {
    const wait = frees - services.now();
    throw new Problem(
      429,
      `Too many codes have been asked for. Use one that has come, or try in ${duration(wait)}.`,
      wait,
    );
  }
  const challenge = randomHex(16);
  const code = String(randomInt(1e8)).padStart(8, "0");
  const data = { email, proof: services.keys.mark("code", challenge, code), mover, attempts: 0 };
  await services.directory.put(ROWS.challenge(digest(challenge)), { data, due: services.now() + CODE_LIFE }, null);
  try {
    await services.mail(email, codeLetter(services, code, CODE_LIFE, mover ? "move" : "sign-in"));
  } catch (error) {
    if (isBounce(error)) throw new Problem(422, "The mail server refused that address. Check its spelling.");
    services.report(error, { sending: "code" });
    throw new Problem(503, "The code could not be mailed just now. Try again in a minute.", MINUTE);
  }
  return challenge;
}

/** Uses up a code, and gives the address that it proves. An attempt is counted before it is judged. */
export async function redeemCode(
  services: Services,
  { challenge, code }: { challenge: string; code: string },
  mover: string | null,
): Promise<string> {
  const key = ROWS.challenge(digest(challenge));
  let right = false;
  const row = await services.directory.change(key, (found) => {
    if (!found || found.due! <= services.now() || found.data.mover !== mover) {
      throw new Problem(mover ? 422 : 401, "That code has expired. Ask for a new one.");
    }
    if (found.data.attempts >= MOST_ATTEMPTS) {
      throw new Problem(mover ? 422 : 401, "That code has been used, or tried too often. Ask for a new one.");
    }
    right = matches(found.data.proof, services.keys.mark("code", challenge, code));
    return { ...found, data: { ...found.data, attempts: right ? MOST_ATTEMPTS : found.data.attempts + 1 } };
  });
  if (!right)
    throw new Problem(
      mover ? 422 : 401,
      "That is not the code that was mailed for this request. Check the latest email.",
    );
  return row!.data.email;
}
