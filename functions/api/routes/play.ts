import { viewerOf } from "../../games/access.ts";
import { gameAnswer } from "../../games/answer.ts";
import { load } from "../../games/commit.ts";
import { submitMove } from "../../games/moves.ts";
import { type Endpoint, endpoint } from "../route.ts";
import { Play, WithCode } from "../schemas/play.ts";

/** Looking at a game and moving in it, which both answer with the game. On Lambda, whatever these import is in every cold start. */
export const playRoutes: Endpoint[] = [
  endpoint({
    method: "get",
    path: "/api/games/:id",
    summary: "A game, as the caller may see it. With If-None-Match, an unchanged one is a 304",
    access: "user",
    query: WithCode,
    async handle({ services, caller, id, query, c }) {
      const table = await load(services, id);
      const tag = `"${table.hash.slice(0, 16)}-${viewerOf(table, caller.account, query.code)}"`;
      c.header("etag", tag);
      return c.req.header("if-none-match")?.includes(tag) ? c.body(null, 304) : gameAnswer(table, caller.account);
    },
  }),
  endpoint({
    method: "post",
    path: "/api/games/:id/moves",
    summary: "Play one of `legal`, with the `seq` at which it was listed. Sending it again is safe",
    access: "user",
    body: Play,
    handle: async ({ services, caller: { account }, id, body }) =>
      gameAnswer(await submitMove(services, id, account, body), account),
  }),
];
