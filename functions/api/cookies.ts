import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { DAY, SECOND } from "../../core/time.ts";
import { SESSION_LIFE, TOKEN_LIFE } from "../accounts/tokens.ts";
import type { Settings } from "../settings.ts";

const LIVES = { token: TOKEN_LIFE, session: SESSION_LIFE, device: 400 * DAY } as const;
type Cookie = keyof typeof LIVES;

/** Over HTTPS, the prefix stops a sibling domain from planting a cookie. */
function prefixOf({ baseUrl }: Settings): "host" | undefined {
  return baseUrl.startsWith("https:") ? "host" : undefined;
}

export function readCookie(c: Context, settings: Settings, name: Cookie): string | undefined {
  return getCookie(c, `turnpost-${name}`, prefixOf(settings));
}

/** `null` clears it. */
export function writeCookie(c: Context, settings: Settings, name: Cookie, value: string | null): void {
  const maxAge = value === null ? 0 : LIVES[name] / SECOND;
  setCookie(c, `turnpost-${name}`, value ?? "", {
    httpOnly: true,
    sameSite: "Lax",
    path: "/",
    maxAge,
    prefix: prefixOf(settings),
  });
}
