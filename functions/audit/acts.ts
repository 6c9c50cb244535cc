import pLimit from "p-limit";
import { digest } from "../../core/table/chain.ts";
import type { Event, EventOf } from "../../core/table/entry.ts";
import type { Table } from "../../core/table/table.ts";
import type { AdminAct, Extended } from "../api/schemas/admin.ts";
import { commit, entryFor } from "../games/commit.ts";
import { editExtras } from "../games/extras.ts";
import { naming } from "../games/guests.ts";
import type { Services } from "../services.ts";
import { entryOf } from "../store/log-item.ts";
import { gameAt, listsOf, mergedRanks } from "./search.ts";

/** The words are stored before the entry, so that no crash leaves an admin inside with the table not told why. */
async function unsealing(services: Services, table: Table, event: EventOf<"unsealed">, reason: string): Promise<Event> {
  const at = services.now();
  entryFor(services, table, event);
  await editExtras(services, table.id, ({ unsealings = [] }) => {
    const isRetry = unsealings.slice(table.unsealedBy.length).some((each) => each.reason === reason);
    return isRetry ? null : { unsealings: [...unsealings, { at, reason }] };
  });
  return event;
}

export function adminAct(services: Services, id: string, admin: string, act: AdminAct): Promise<Table> {
  return commit(services, id, async (table) => {
    switch (act.type) {
      case "extend":
        return { type: "extended", admin, seconds: act.seconds };
      case "replace":
        return naming(services, table, act.email, (to) => ({ type: "replaced", admin, seat: act.seat, to }));
      case "end":
        return { type: "ended", admin };
      case "unseal": {
        const event = { type: "unsealed", admin, ground: act.ground, reasonHash: digest(act.reason) } as const;
        return table.unsealedBy.includes(admin) ? null : unsealing(services, table, event, act.reason);
      }
    }
  });
}

async function wasExtended({ log }: Services, table: Table, event: EventOf<"extended">, since: number) {
  if (table.at < since) return false;
  for await (const item of log.items(table.id, 0, { ScanIndexForward: false, Limit: 8 })) {
    const entry = entryOf(item);
    if (entry.at < since) break;
    if (entry.type === "extended" && entry.admin === event.admin && entry.seconds === event.seconds) return true;
  }
  return false;
}

/**
 * Extends the clocks of one page of the running games. It walks from the longest idle, whose clocks are likeliest to
 * run out. A game that moves meanwhile goes to the list's end, so it is still met; `since` keeps it from being met twice.
 */
export async function extendAll(
  services: Services,
  admin: string,
  { seconds, since = services.now(), cursor }: { seconds: number; since?: number; cursor?: string },
  page = 200,
): Promise<Extended> {
  const event = { type: "extended", admin, seconds } as const;
  const ranks = await mergedRanks(services, listsOf(["playing"]), { from: cursor }, page + 1);
  const outcome: Extended = {
    extended: 0,
    failed: [],
    since: Math.min(since, services.now()),
    cursor: ranks[page],
  };
  await pLimit(16).map(new Set(ranks.slice(0, page).map(gameAt)), async (game) => {
    let wanted = false;
    try {
      await commit(services, game, async (table) => {
        const isTimed = table.status === "playing" && table.turnSeconds !== null;
        wanted = isTimed && !(await wasExtended(services, table, event, outcome.since));
        return wanted ? event : null;
      });
      if (wanted) outcome.extended++;
    } catch (error) {
      services.report(error, { game });
      outcome.failed.push(game);
    }
  });
  return outcome;
}
