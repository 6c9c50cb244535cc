import * as z from "zod";
import { ownProfile } from "../../accounts/profile.ts";
import { adminAct, extendAll } from "../../audit/acts.ts";
import { DOWNLOADS } from "../../audit/download.ts";
import { inspect, inspectStep } from "../../audit/inspect.ts";
import { overview } from "../../audit/overview.ts";
import { TIMELINE_PAGE } from "../../audit/replay.ts";
import { SEARCH_PAGE, searchGames } from "../../audit/search.ts";
import { standingOfAccount, suspend } from "../../audit/suspension.ts";
import { download } from "../download.ts";
import { type Route, route } from "../route.ts";
import {
  AdminAct,
  Appended,
  Audit,
  DownloadQuery,
  Extended,
  Extension,
  Matches,
  Overview,
  Search,
  Standing,
  Suspension,
} from "../schemas/admin.ts";
import { Frame, ReplayQuery } from "../schemas/audit.ts";
import { LogQuery } from "../schemas/game.ts";

// Each act reads the admin's own profile, since a suspended admin's token is good for some minutes more.
export const adminRoutes: Route[] = [
  route({
    method: "get",
    path: "/api/admin/overview",
    summary: "Moves, stalled games and failed notices, by day",
    access: "admin",
    answer: Overview,
    handle: ({ services, caller }) => overview(services, caller.account),
  }),
  route({
    method: "get",
    path: "/api/admin/games",
    summary: `Find games, latest first, up to ${SEARCH_PAGE} at a time`,
    access: "admin",
    query: Search,
    answer: Matches,
    handle: ({ services, query }) => searchGames(services, query),
  }),
  route({
    method: "get",
    path: "/api/admin/games/:id/log",
    summary: `A game's audit, ${TIMELINE_PAGE} entries at a time. A running game is sealed until the caller unseals it`,
    access: "admin",
    query: LogQuery,
    answer: Audit,
    handle: ({ services, caller, id, query }) =>
      inspect(services, id, caller.account, { from: query.cursor, most: TIMELINE_PAGE }),
  }),
  route({
    method: "get",
    path: "/api/admin/games/:id/download",
    summary: "A game's whole audit, as JSON Lines or CSV",
    access: "admin",
    query: DownloadQuery,
    answer: z.string(),
    async handle(call) {
      const { services, caller, id } = call;
      const { format } = call.query;
      const { type, write } = DOWNLOADS[format];
      return download(call, `turnpost-audit-${id}.${format}`, type, write(await inspect(services, id, caller.account)));
    },
  }),
  route({
    method: "get",
    path: "/api/admin/games/:id/replay/:seq",
    summary: "The position after one entry, as the audit may show it",
    access: "admin",
    query: ReplayQuery,
    answer: Frame,
    handle: ({ services, caller, id, query, c }) =>
      inspectStep(services, id, caller.account, c.req.param("seq"), query.as),
  }),
  route({
    method: "post",
    path: "/api/admin/games/:id/acts",
    summary: "Extend, replace, end or unseal. Each is an entry in the log, which the table sees",
    access: "admin",
    body: AdminAct,
    answer: Appended,
    async handle({ services, caller: { account }, id, body }) {
      await ownProfile(services, account);
      return { seq: (await adminAct(services, id, account, body)).seq };
    },
  }),
  route({
    method: "post",
    path: "/api/admin/clocks",
    summary: "Extend the clocks of every running game, a page at a time",
    access: "admin",
    body: Extension,
    answer: Extended,
    async handle({ services, caller: { account }, body }) {
      await ownProfile(services, account);
      return extendAll(services, account, body);
    },
  }),
  route({
    method: "get",
    path: "/api/admin/accounts/:id",
    summary: "An account's standing, and the record of its suspensions",
    access: "admin",
    answer: Standing,
    handle: ({ services, id }) => standingOfAccount(services, id),
  }),
  route({
    method: "put",
    path: "/api/admin/accounts/:id/suspension",
    summary: "Suspend an account, or let it back in. Either is recorded",
    access: "admin",
    body: Suspension,
    answer: Standing,
    async handle({ services, caller: { account: admin }, id, body }) {
      await ownProfile(services, admin);
      return suspend(services, { ...body, admin, account: id });
    },
  }),
];
