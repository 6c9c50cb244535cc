import type * as z from "zod";
import type { Event } from "../../../core/table/entry.ts";
import { seatOffered, type Table } from "../../../core/table/table.ts";
import { accountFor } from "../../accounts/addresses.ts";
import { seatOf } from "../../games/access.ts";
import { gameAnswer } from "../../games/answer.ts";
import { commit, load } from "../../games/commit.ts";
import { editExtras, poke } from "../../games/extras.ts";
import { nudge } from "../../games/nudge.ts";
import { occupantFor } from "../../games/seating.ts";
import { webhookService } from "../../notices/endpoints.ts";
import { Problem } from "../../problem.ts";
import type { Services } from "../../services.ts";
import { type Route, route } from "../route.ts";
import { Webhook } from "../schemas/desk.ts";
import { Done } from "../schemas/fields.ts";
import { Act, Game } from "../schemas/game.ts";

function requireHost(table: Table, account: string): void {
  seatOf(table, account);
  if (table.host !== account) throw new Problem(403, "Only the host can do that.");
}

async function eventFor(services: Services, table: Table, by: string, act: z.infer<typeof Act>): Promise<Event> {
  const seat = (act.type === "leave" ? seatOffered(table, by) : null) ?? seatOf(table, by);
  switch (act.type) {
    case "leave":
      return { type: "left", by, seat };
    case "reseat":
      requireHost(table, by);
      return { type: "reseated", by, seat: act.seat, to: await occupantFor(services, table.id, act.to) };
    case "swap":
      return { type: "swapped", by, seat: act.seat, with: act.with };
    case "relink":
      return { type: "relinked", by };
    case "cancel":
      return { type: "cancelled", by };
    case "spectators":
      return { type: "spectators", by, allowed: act.allowed };
    case "takeBack":
      return { type: "tookBack", by, seat, of: act.of };
    case "resign":
      return { type: "resigned", by, seat };
    case "reclaim":
      return { type: "reclaimed", by, seat };
    case "handOver":
      return { type: "offered", by, seat, to: act.email && (await accountFor(services, act.email)).id };
    case "pause":
      return { type: "pause", by, seat, wanted: act.wanted };
  }
}

export const actRoutes: Route[] = [
  route({
    method: "post",
    path: "/api/games/:id/acts",
    summary: "Do anything at a table but move. Each act is an entry in the log",
    access: "user",
    body: Act,
    answer: Game,
    handle: async ({ services, caller: { account }, id, body }) =>
      gameAnswer(await commit(services, id, (table) => eventFor(services, table, account, body)), account),
  }),
  route({
    method: "post",
    path: "/api/games/:id/nudge",
    summary: "Remind whoever the game is waiting for, at most daily",
    access: "user",
    answer: Done,
    async handle({ services, caller, id }) {
      const table = await load(services, id);
      await nudge(services, table, seatOf(table, caller.account));
      return {};
    },
  }),
  route({
    method: "put",
    path: "/api/games/:id/webhook",
    summary: "Host: post the table's public news to a Discord or Slack channel",
    access: "user",
    body: Webhook,
    answer: Done,
    async handle({ services, caller, id, body: { url } }) {
      requireHost(await load(services, id), caller.account);
      if (url && !webhookService(url)) {
        throw new Problem(
          422,
          "A webhook starts with https://discord.com/api/webhooks/ or https://hooks.slack.com/services/.",
        );
      }
      await editExtras(services, id, () => ({ webhook: url || undefined }));
      await poke(services, id);
      return {};
    },
  }),
];
