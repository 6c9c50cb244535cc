import { type Account, accountFor } from "../../accounts/addresses.ts";
import { deviceMark, networkMark, redeemCode, sendCode } from "../../accounts/codes.ts";
import { editProfile, inGoodStanding } from "../../accounts/profile.ts";
import { closeAllSessions, closeSession, openSession, resumeSession } from "../../accounts/sessions.ts";
import { issueToken } from "../../accounts/tokens.ts";
import { userAnswer } from "../../accounts/user.ts";
import { readCookie, writeCookie } from "../cookies.ts";
import { type Call, type Route, route } from "../route.ts";
import { Access, Challenge, CodeRequest, Refresh, Session, SignIn, SignOut } from "../schemas/account.ts";
import { Done } from "../schemas/fields.ts";

const NETWORKS_KEPT = 5;

async function grant({ services, c }: Call, account: Account, refreshToken: string) {
  const user = userAnswer(services, account);
  const token = await issueToken(services, { account: account.id, admin: user.admin });
  writeCookie(c, services.settings, "token", token);
  writeCookie(c, services.settings, "session", refreshToken);
  return { token, user };
}

function refreshTokenOf({ services, c }: Call, given: string | undefined): string | undefined {
  return given ?? readCookie(c, services.settings, "session");
}

export function clearCookies({ services, c }: Call): void {
  writeCookie(c, services.settings, "token", null);
  writeCookie(c, services.settings, "session", null);
}

export const authRoutes: Route[] = [
  route({
    method: "post",
    path: "/api/auth/code",
    summary: "Mail an 8-digit code, which works only with the challenge in the answer",
    access: "public",
    body: CodeRequest,
    answer: Challenge,
    handle: async ({ services, body, network, c }) => ({
      challenge: await sendCode(
        services,
        body.email,
        { network, device: readCookie(c, services.settings, "device") },
        null,
      ),
    }),
  }),
  route({
    method: "post",
    path: "/api/auth/session",
    summary: "Sign in. The token lasts 10 minutes, and the session 180 days from its last use",
    access: "public",
    body: SignIn,
    answer: Session,
    async handle(call) {
      const { services, body, c } = call;
      const { id } = await accountFor(services, await redeemCode(services, body, null));
      const here = networkMark(services, call.network);
      const signedIn = await editProfile(services, id, ({ signedIn, timeZone, networks, unreachable }) => ({
        signedIn: true,
        timeZone: signedIn ? timeZone : (body.timeZone ?? timeZone),
        networks: [...networks.filter((each) => each !== here), here].slice(-NETWORKS_KEPT),
        // The code arrived, so the address works again. A complaint stands until its owner lifts it in the settings.
        unreachable: unreachable === "bounce" ? null : unreachable,
      }));
      const profile = inGoodStanding(signedIn);
      const refreshToken = await openSession(services, id);
      writeCookie(c, services.settings, "device", deviceMark(services, id));
      return { ...(await grant(call, { id, profile }, refreshToken)), refreshToken };
    },
  }),
  route({
    method: "post",
    path: "/api/auth/refresh",
    summary: "Get a new token, unless the session was revoked or the account suspended",
    access: "public",
    body: Refresh,
    answer: Access,
    async handle(call) {
      const refreshToken = refreshTokenOf(call, call.body.refreshToken);
      return grant(call, await resumeSession(call.services, refreshToken), refreshToken!);
    },
  }),
  route({
    method: "post",
    path: "/api/auth/signout",
    summary: "Revoke this session, or every session and push device. Tokens already given last out their 10 minutes",
    access: "public",
    body: SignOut,
    answer: Done,
    async handle(call) {
      const { services, body } = call;
      const refreshToken = refreshTokenOf(call, body.refreshToken);
      if (body.everywhere) {
        const { id } = await resumeSession(services, refreshToken);
        await editProfile(services, id, () => ({ devices: [] }));
        await closeAllSessions(services, id);
      } else await closeSession(services, refreshToken);
      clearCookies(call);
      return {};
    },
  }),
];
