import type * as z from "zod";
import { same } from "../../../core/json.ts";
import type { Event } from "../../../core/table/entry.ts";
import { seatOffered, type Table } from "../../../core/table/table.ts";
import { seatOf } from "../../games/access.ts";
import { gameAnswer } from "../../games/answer.ts";
import { commit, load } from "../../games/commit.ts";
import { editExtras, poke } from "../../games/extras.ts";
import { inviting, naming } from "../../games/guests.ts";
import { nudge } from "../../games/nudge.ts";
import { webhookService } from "../../notices/endpoints.ts";
import { Problem } from "../../problem.ts";
import type { Services } from "../../services.ts";
import { entryOf } from "../../store/log-item.ts";
import { type Route, route } from "../route.ts";
import { Webhook } from "../schemas/desk.ts";
import { Done } from "../schemas/fields.ts";
import { Act, Game } from "../schemas/game.ts";

function requireHost(table: Table, account: string): void {
  seatOf(table, account);
  if (table.host !== account) throw new Problem(403, "Only the host can do that.");
}

/** Whether an event has been logged since the `seq` that its sender saw. */
async function isResent({ log }: Services, table: Table, event: Event, seen = table.seq): Promise<boolean> {
  if (seen >= table.lineup) return false;
  for await (const item of log.items(table.id, seen + 1)) {
    const { seq, at, hash, ...logged } = entryOf(item);
    if (same(logged, event)) return true;
  }
  return false;
}

async function eventFor(services: Services, table: Table, by: string, act: z.infer<typeof Act>): Promise<Event | null> {
  const seat = (act.type === "leave" ? seatOffered(table, by) : null) ?? seatOf(table, by);
  switch (act.type) {
    case "leave":
      return { type: "left", by, seat };
    case "reseat":
      requireHost(table, by);
      return act.to.kind === "invite"
        ? inviting(services, table, act.seat, act.to.email)
        : { type: "reseated", by, seat: act.seat, to: act.to };
    case "swap": {
      const event = { type: "swapped", by, seat: act.seat, with: act.with } as const;
      return (await isResent(services, table, event, act.seq)) ? null : event;
    }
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
      return naming(services, table, act.email, (to) => ({ type: "offered", by, seat, to }));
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
