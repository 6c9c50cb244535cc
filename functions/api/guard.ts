import type { Context } from "hono";
import { convertIPv6ToBinary } from "hono/utils/ipaddr";
import { LRUCache } from "lru-cache";
import { MINUTE } from "../../core/time.ts";
import { type Caller, tokenChecker } from "../accounts/tokens.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { isLoopback } from "../settings.ts";
import { readCookie } from "./cookies.ts";
import type { Endpoint } from "./route.ts";

/** One subscriber holds a whole /64 of IPv6, so limits count by that. */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, "");
  if (isLoopback(plain) || !/^[0-9a-f:]*:[0-9a-f:]*$/i.test(plain)) return plain;
  try {
    return (convertIPv6ToBinary(plain) >> 64n).toString(16);
  } catch {
    return plain;
  }
}

/** Browsers say where a write comes from. A program that sends neither header holds no victim's cookie. */
function isCrossSite(c: Context, baseUrl: string): boolean {
  const [origin, site] = [c.req.header("origin"), c.req.header("sec-fetch-site")];
  if (origin === baseUrl) return false;
  return site === undefined ? origin !== undefined : site !== "same-origin";
}

/** Decides who is calling and whether they may, with no read. */
export function guard(services: Services): (c: Context, route: Endpoint, network: string) => Promise<Caller | null> {
  const { settings } = services;
  const checkToken = tokenChecker(services);
  const windows = new LRUCache<string, { ends: number; used: number }>({ max: 20_000 });

  function count(who: string): void {
    const now = services.now();
    let window = windows.get(who);
    if (!window || window.ends <= now) {
      window = { ends: now + MINUTE, used: 0 };
      windows.set(who, window);
    }
    if (++window.used > settings.requestsPerMinute)
      throw new Problem(429, "Too many requests. Wait a minute.", window.ends - now);
  }

  return async (c, route, network) => {
    const authorization = c.req.header("authorization");
    if (route.method !== "get" && !route.crossSite && isCrossSite(c, settings.baseUrl)) {
      throw new Problem(403, `This request came from another site. Use ${settings.baseUrl}.`);
    }
    if (route.access === "public") {
      if (route.method !== "get" && !isLoopback(network)) count(network);
      return null;
    }
    const token = authorization ? /^\s*bearer\s+(\S+)\s*$/i.exec(authorization)?.[1] : readCookie(c, settings, "token");
    const caller = token ? await checkToken(token) : null;
    if (!caller)
      throw new Problem(
        401,
        token ? "Your token has expired, or is not valid. Refresh it, or sign in." : "Sign in first.",
      );
    count(caller.account);
    if (route.access === "admin" && !caller.admin) throw new Problem(403, "Only an admin can do that.");
    return caller;
  };
}
