import { sightOfStep } from "../../../core/table/sight.ts";
import { isOver } from "../../../core/table/table.ts";
import { ownProfile } from "../../accounts/profile.ts";
import { viewerOf } from "../../games/access.ts";
import { gameAnswer } from "../../games/answer.ts";
import { load } from "../../games/commit.ts";
import { listGames } from "../../games/listing.ts";
import { playersAnswer } from "../../games/players.ts";
import { join, newGame, rematch } from "../../games/seating.ts";
import { take } from "../../store/directory.ts";
import { type Route, route } from "../route.ts";
import { Game, GameList, Join, ListQuery, Log, LogQuery, NewGame, Players, Salted, WithCode } from "../schemas/game.ts";

const LOG_PAGE = 200;

export const gameRoutes: Route[] = [
  route({
    method: "post",
    path: "/api/games",
    summary: "Set a table. The game starts when its last seat fills",
    access: "user",
    body: NewGame,
    answer: Game,
    status: 201,
    async handle({ services, caller: { account }, body }) {
      await ownProfile(services, account);
      return gameAnswer(await newGame(services, account, body), account);
    },
  }),
  route({
    method: "get",
    path: "/api/games",
    summary: "The caller's games, those waiting for them first",
    access: "user",
    query: ListQuery,
    answer: GameList,
    handle: ({ services, caller, query }) => listGames(services, caller.account, query),
  }),
  route({
    method: "get",
    path: "/api/games/:id/players",
    summary: "A table's names and deadlines",
    access: "user",
    query: WithCode,
    answer: Players,
    async handle({ services, caller, id, query }) {
      const table = await load(services, id);
      return playersAnswer(services, table, viewerOf(table, caller.account, query.code));
    },
  }),
  route({
    method: "post",
    path: "/api/games/:id/join",
    summary: "Take the seat that the caller was offered, or with the code an open one",
    access: "user",
    body: Join,
    answer: Game,
    async handle({ services, caller: { account }, id, body }) {
      await ownProfile(services, account);
      return gameAnswer(await join(services, id, account, body), account);
    },
  }),
  route({
    method: "post",
    path: "/api/games/:id/rematch",
    summary: "Invite the same players to the same game, or join the rematch that one of them has set",
    access: "user",
    body: Salted,
    answer: Game,
    async handle({ services, caller: { account }, id, body }) {
      await ownProfile(services, account);
      return gameAnswer(await rematch(services, await load(services, id), account, body.salt), account);
    },
  }),
  route({
    method: "get",
    path: "/api/games/:id/log",
    summary: `The log, as the caller may see it, ${LOG_PAGE} entries at a time`,
    access: "user",
    query: LogQuery,
    answer: Log,
    async handle({ services, caller, id, query }) {
      const table = await load(services, id);
      const seat = viewerOf(table, caller.account);
      const steps = await take(services.log.steps(id, query.cursor, LOG_PAGE), LOG_PAGE);
      const next = query.cursor + steps.length;
      return {
        entries: steps.map((step) => sightOfStep(step, isOver(table) ? "all" : seat)),
        cursor: next <= table.seq ? String(next) : undefined,
      };
    },
  }),
];
