import * as z from "zod";
import { same } from "../../../core/json.ts";
import { SECOND } from "../../../core/time.ts";
import { redeemCode, sendCode } from "../../accounts/codes.ts";
import { personalData, tally } from "../../accounts/data.ts";
import { erase } from "../../accounts/erasure.ts";
import { changeAddress } from "../../accounts/moving.ts";
import { editProfile, inGoodStanding, ownProfile, type Profile } from "../../accounts/profile.ts";
import { userAnswer } from "../../accounts/user.ts";
import { withVacation } from "../../accounts/vacation.ts";
import { isPushEndpoint } from "../../notices/endpoints.ts";
import { unsubscriber } from "../../notices/unsubscribe.ts";
import { Problem } from "../../problem.ts";
import { ROWS } from "../../store/rows.ts";
import { download } from "../download.ts";
import { type Call, type Route, route } from "../route.ts";
import {
  Challenge,
  CodeRequest,
  Preferences,
  Proof,
  PushDevice,
  PushSubscription,
  Tally,
  User,
  Vacation,
} from "../schemas/account.ts";
import { Done } from "../schemas/fields.ts";
import { clearCookies } from "./auth.ts";

const MOST_DEVICES = 10;
/** Longer than a request may run, so the change is stored by then. */
const SETTLING = 30 * SECOND;

async function edit({ services, caller }: Call<"user">, change: (profile: Profile) => Partial<Profile>): Promise<User> {
  const profile = inGoodStanding(await editProfile(services, caller.account, (each) => change(inGoodStanding(each))));
  return userAnswer(services, { id: caller.account, profile });
}

/** What the worker reads of a profile to time, play and announce a turn. */
function bearing({ timeZone, quiet, vacations, notices, playForced }: Profile): unknown {
  return { timeZone, quiet, vacations, notices, playForced };
}

/**
 * Has the worker look at the account's games if the change bears on them. The timer is set first, so that no crash
 * leaves a change unseen, and each change puts it off, so that a run of them costs one look.
 */
async function editAndPoke(call: Call<"user">, change: (profile: Profile) => Partial<Profile>): Promise<User> {
  const { services, caller } = call;
  const before = await ownProfile(services, caller.account);
  if (!same(bearing(before), bearing({ ...before, ...change(before) }))) {
    await services.directory.change(ROWS.accountPoke(caller.account), () => ({
      data: {},
      due: services.now() + SETTLING,
    }));
  }
  return edit(call, change);
}

export const accountRoutes: Route[] = [
  route({
    method: "get",
    path: "/api/me",
    summary: "The caller's account",
    access: "user",
    answer: User,
    handle: async ({ services, caller }) =>
      userAnswer(services, { id: caller.account, profile: await ownProfile(services, caller.account) }),
  }),
  route({
    method: "patch",
    path: "/api/me",
    summary: "Change the name or preferences",
    access: "user",
    body: Preferences,
    answer: User,
    handle(call) {
      return editAndPoke(call, (profile) => {
        const { timeZone, quiet } = { ...profile, ...call.body };
        const moved = timeZone !== profile.timeZone || !same(quiet, profile.quiet);
        return { ...call.body, rescheduledAt: moved ? call.services.now() : profile.rescheduledAt };
      });
    },
  }),
  route({
    method: "delete",
    path: "/api/me",
    summary: "Erase the account: its address, name, notes and messages. Its running games pass to bots",
    access: "user",
    answer: Done,
    async handle(call) {
      await ownProfile(call.services, call.caller.account);
      await erase(call.services, call.caller.account);
      clearCookies(call);
      return {};
    },
  }),
  route({
    method: "put",
    path: "/api/me/vacation",
    summary: "Start or end a vacation, which holds notices and stops the caller's clocks",
    access: "user",
    body: Vacation,
    answer: User,
    handle: (call) =>
      editAndPoke(call, ({ vacations }) => ({
        vacations: withVacation(vacations, call.body.days, call.services.now()),
      })),
  }),
  route({
    method: "post",
    path: "/api/me/address/code",
    summary: "Mail a code to a new address",
    access: "user",
    body: CodeRequest,
    answer: Challenge,
    async handle({ services, caller, body, network }) {
      await ownProfile(services, caller.account);
      return { challenge: await sendCode(services, body.email, { network }, caller.account) };
    },
  }),
  route({
    method: "put",
    path: "/api/me/address",
    summary: "Move to the address that a code proves. Proving the present one lets mail to it start again",
    access: "user",
    body: Proof,
    answer: User,
    async handle({ services, caller: { account }, body }) {
      const profile = await changeAddress(services, account, await redeemCode(services, body, account));
      return userAnswer(services, { id: account, profile });
    },
  }),
  route({
    method: "put",
    path: "/api/me/push",
    summary: `Add a device for Web Push. The latest ${MOST_DEVICES} are kept`,
    access: "user",
    body: PushSubscription,
    answer: User,
    handle(call) {
      const { endpoint } = call.body;
      if (!isPushEndpoint(endpoint))
        throw new Problem(422, "That endpoint is not on Google's, Mozilla's, Apple's or Microsoft's push service.");
      return edit(call, ({ devices }) => ({
        devices: [...devices.filter((each) => each.endpoint !== endpoint), call.body].slice(-MOST_DEVICES),
      }));
    },
  }),
  route({
    method: "delete",
    path: "/api/me/push",
    summary: "Remove a device",
    access: "user",
    body: PushDevice,
    answer: User,
    handle: (call) =>
      edit(call, ({ devices }) => ({ devices: devices.filter(({ endpoint }) => endpoint !== call.body.endpoint) })),
  }),
  route({
    method: "get",
    path: "/api/me/record",
    summary: "Games finished and won, by kind",
    access: "user",
    answer: Tally,
    handle: ({ services, caller }) => tally(services, caller.account),
  }),
  route({
    method: "get",
    path: "/api/me/data",
    summary: "Download all that is stored about the caller",
    access: "user",
    answer: z.looseObject({}),
    async handle(call) {
      const data = await personalData(call.services, call.caller.account);
      return download(call, "turnpost-data.json", "application/json", JSON.stringify(data, null, 2));
    },
  }),
  route({
    method: "post",
    path: "/api/unsubscribe",
    summary: "Stop all notices, with the token from one of them (RFC 8058)",
    access: "public",
    crossSite: true,
    query: z.object({ token: z.string().trim().max(200) }),
    answer: Done,
    async handle({ services, query }) {
      const account = unsubscriber(services, query.token);
      if (!account)
        throw new Problem(
          404,
          "That link is incomplete. Open it again from the email, or sign in and use the settings.",
        );
      await editProfile(services, account, () => ({ notices: "none" }));
      return {};
    },
  }),
  route({
    method: "get",
    path: "/api/unsubscribe",
    summary: "Change nothing, and redirect to the page that asks, for mail clients that open the link",
    access: "public",
    query: z.object({ token: z.string().trim().max(200) }),
    answer: Done,
    handle: ({ c, query }) => c.redirect(`/unsubscribe?${new URLSearchParams(query)}`),
  }),
];
