import { SignJWT } from "jose/jwt/sign";
import { jwtVerify } from "jose/jwt/verify";
import { LRUCache } from "lru-cache";
import { DAY, MINUTE, SECOND } from "../../core/time.ts";
import type { Services } from "../services.ts";

export const TOKEN_LIFE: number = 10 * MINUTE;
/** Since it was last used. */
export const SESSION_LIFE: number = 180 * DAY;

export interface Caller {
  account: string;
  admin: boolean;
}

export function issueToken(services: Services, { account, admin }: Caller): Promise<string> {
  const now = Math.floor(services.now() / SECOND);
  return new SignJWT({ admin })
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(account)
    .setIssuedAt(now)
    .setExpirationTime(now + TOKEN_LIFE / SECOND)
    .sign(services.keys.tokens);
}

/** Checks tokens without a read. It remembers the sound ones, since WebCrypto costs more than deciding a move. */
export function tokenChecker(services: Services): (token: string) => Promise<Caller | null> {
  const sound = new LRUCache<string, Caller & { expires: number }>({ max: 5000 });
  return async (token) => {
    const now = services.now();
    let caller = sound.get(token);
    if (!caller) {
      const options = { algorithms: ["HS256"], currentDate: new Date(now) };
      const verified = await jwtVerify(token, services.keys.tokens, options).catch(() => null);
      if (!verified) return null;
      const { sub, admin, exp } = verified.payload;
      caller = { account: sub!, admin: admin === true, expires: exp! * SECOND };
      sound.set(token, caller);
    }
    return now < caller.expires ? caller : null;
  };
}
