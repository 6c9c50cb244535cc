import { digest } from "../../core/table/chain.ts";
import { DAY } from "../../core/time.ts";
import { isId, randomHex } from "../keys.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import type { Row } from "../store/directory.ts";
import { ownerOf, ROWS } from "../store/rows.ts";
import type { Account } from "./addresses.ts";
import { SESSION_LIFE } from "./tokens.ts";

/** Gives the session's refresh token, of which only a digest is stored. */
export async function openSession({ directory, now }: Services, account: string): Promise<string> {
  const secret = randomHex(32);
  await directory.put(ROWS.session(account, digest(secret)), { data: {}, due: now() + SESSION_LIFE }, null);
  return `${account}.${secret}`;
}

async function findSession({ directory, now }: Services, refreshToken = ""): Promise<Row<object> | null> {
  const [account = "", secret = ""] = refreshToken.trim().split(".");
  const row = isId(account) ? await directory.get(ROWS.session(account, digest(secret))) : null;
  return row && row.due! > now() ? row : null;
}

export async function resumeSession(services: Services, refreshToken: string | undefined): Promise<Account> {
  const { directory } = services;
  const session = await findSession(services, refreshToken);
  const profile = session && (await directory.get(ROWS.profile(ownerOf(session.key))))?.data;
  if (!profile) throw new Problem(401, "You are signed out. Sign in again.");
  if (profile.suspended) throw new Problem(401, "An admin has suspended this account. Ask whoever runs this site.");
  const due = services.now() + SESSION_LIFE;
  if (due - session.due! > DAY) await directory.put(session.key, { data: {}, due }, session);
  return { id: ownerOf(session.key), profile };
}

export async function closeSession(services: Services, refreshToken: string | undefined): Promise<void> {
  const session = await findSession(services, refreshToken);
  if (session) await services.directory.remove(session.key);
}

export async function closeAllSessions({ directory }: Services, account: string): Promise<void> {
  for await (const { key } of directory.under(ROWS.session(account))) await directory.remove(key);
}
