import type { Table } from "../../../core/table/table.ts";
import { COURTESIES, talkRule } from "../../../core/talk.ts";
import { ownProfile } from "../../accounts/profile.ts";
import { seatOf } from "../../games/access.ts";
import { messagesFor, say } from "../../games/chat.ts";
import { load } from "../../games/commit.ts";
import { editDesk } from "../../games/desk.ts";
import { nameOfAccount } from "../../games/names.ts";
import { ROWS } from "../../store/rows.ts";
import { type Call, type Route, route } from "../route.ts";
import { Chat, ChatQuery, Read, Say } from "../schemas/desk.ts";
import { Done } from "../schemas/fields.ts";

const PAGE = 50;

async function chatAnswer({ services, caller, id }: Call<"user">, table: Table, cursor?: string): Promise<Chat> {
  const latest = await messagesFor(services, table, seatOf(table, caller.account), { to: cursor }, PAGE + 1);
  const page = latest.slice(-PAGE);
  const desk = ROWS.desk(caller.account, id);
  const found = await services.directory.getMany(
    page.length > 0 ? [desk, ...page.map(({ account }) => ROWS.profile(account))] : [],
  );
  const messages = page.map(({ id, at, account, team, text }) => {
    const seat = table.seats.findIndex((each) => each.account === account);
    const name = nameOfAccount(found, account, seat < 0 ? "Former player" : `Player ${seat + 1}`);
    return { id, at, name, team, text, mine: account === caller.account };
  });
  const readTo = found(desk)?.data.readTo ?? "";
  return {
    rule: talkRule(table),
    courtesies: COURTESIES,
    messages,
    unread: messages.filter((message) => !message.mine && message.id > readTo).length,
    cursor: latest.length > PAGE ? latest[0]!.id : undefined,
  };
}

export const chatRoutes: Route[] = [
  route({
    method: "get",
    path: "/api/games/:id/chat",
    summary: `The messages that the caller's seat can read, ${PAGE} at a time`,
    access: "user",
    query: ChatQuery,
    answer: Chat,
    handle: async (call) => chatAnswer(call, await load(call.services, call.id), call.query.cursor),
  }),
  route({
    method: "post",
    path: "/api/games/:id/chat",
    summary: "Say something, under the game's rule on talk",
    access: "user",
    body: Say,
    answer: Chat,
    async handle(call) {
      const { services, caller, id, body } = call;
      const [table] = await Promise.all([load(services, id), ownProfile(services, caller.account)]);
      await say(services, table, seatOf(table, caller.account), body);
      return chatAnswer(call, table);
    },
  }),
  route({
    method: "put",
    path: "/api/games/:id/chat/read",
    summary: "Mark messages as read, so that turn emails leave them out",
    access: "user",
    body: Read,
    answer: Done,
    async handle({ services, caller, id, body: { upTo } }) {
      seatOf(await load(services, id), caller.account);
      await editDesk(services, caller.account, id, ({ readTo = "" }) => (upTo > readTo ? { readTo: upTo } : null));
      return {};
    },
  }),
];
