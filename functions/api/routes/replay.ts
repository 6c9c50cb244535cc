import { Export, exportOf } from "../../../core/audit/export.ts";
import { isOver } from "../../../core/table/table.ts";
import { chooseViewer, frameAt, TIMELINE_PAGE, timeline } from "../../audit/replay.ts";
import { storedEntry } from "../../audit/stored.ts";
import { viewerOf } from "../../games/access.ts";
import { load } from "../../games/commit.ts";
import { namesOf, profileKeys } from "../../games/names.ts";
import { Problem } from "../../problem.ts";
import { take } from "../../store/directory.ts";
import { download } from "../download.ts";
import { type Route, route } from "../route.ts";
import { Frame, ReplayQuery, Timeline, TimelineQuery } from "../schemas/audit.ts";

export const replayRoutes: Route[] = [
  route({
    method: "get",
    path: "/api/games/:id/replay",
    summary: `The story of a game from one point of view, ${TIMELINE_PAGE} entries at a time`,
    access: "user",
    query: TimelineQuery,
    answer: Timeline,
    async handle({ services, caller, id, query }) {
      const table = await load(services, id);
      const seat = viewerOf(table, caller.account);
      return timeline(services, table, seat, chooseViewer(table, seat, query.as), query.cursor);
    },
  }),
  route({
    method: "get",
    path: "/api/games/:id/replay/:seq",
    summary: "The position after one entry, and what the entry changed",
    access: "user",
    query: ReplayQuery,
    answer: Frame,
    async handle({ services, caller, id, query, c }) {
      const table = await load(services, id);
      const viewer = chooseViewer(table, viewerOf(table, caller.account), query.as);
      return frameAt(services, table, viewer, c.req.param("seq"));
    },
  }),
  route({
    method: "get",
    path: "/api/games/:id/export",
    summary: "The whole signed record of a game that is over",
    access: "user",
    answer: Export,
    async handle(call) {
      const { services, caller, id } = call;
      const { log, directory, settings, keys } = services;
      const table = await load(services, id);
      if (!caller.admin) viewerOf(table, caller.account);
      if (!isOver(table))
        throw new Problem(409, "An export shows every hidden card, so it waits until the game is over.");
      const [items, found] = await Promise.all([take(log.items(id, 0)), directory.getMany(profileKeys(table.seats))]);
      const record = exportOf(table, items.map(storedEntry), namesOf(table.seats, found), settings.baseUrl, keys);
      return download(call, `turnpost-${table.rules}-${id}.json`, "application/json", JSON.stringify(record));
    },
  }),
];
