import type { AnyMove } from "../../core/rules.ts";
import type { Event, EventOf, Via } from "../../core/table/entry.ts";
import { LOBBY_LIFE } from "../../core/table/lobby.ts";
import { isPresent, type Table, waitingFor } from "../../core/table/table.ts";
import { forcedMove } from "../../core/table/turns.ts";
import { plannedMove } from "../games/desk.ts";
import type { WorkerServices } from "../services.ts";
import { ROWS } from "../store/rows.ts";
import type { Scene } from "./scene.ts";

function moveBy(table: Table, seat: number, move: AnyMove, via: Via): Event {
  return { type: "move", seat, move: move as EventOf<"move">["move"], seen: table.seq, via };
}

/** A seat that moves without anyone's say: a bot's, or one that everyone can see has no choice. */
function unaskedSeat(table: Table): number | undefined {
  return waitingFor(table).find((seat) => !isPresent(table.seats[seat]!) || forcedMove(table, seat, "openly"));
}

/** What the log alone calls for. */
export async function unaskedEvent(services: WorkerServices, table: Table): Promise<Event | null> {
  if (table.status === "waiting" && services.now() >= table.createdAt + LOBBY_LIFE) return { type: "expired" };
  const seat = unaskedSeat(table);
  if (seat === undefined) return null;
  if (isPresent(table.seats[seat]!)) return moveBy(table, seat, forcedMove(table, seat, "openly")!, "forced");
  return moveBy(table, seat, await services.think(table, seat), "bot");
}

/** What a player's plan, preference or clock calls for. */
export async function standingEvent(services: WorkerServices, { table, found, timings }: Scene): Promise<Event | null> {
  for (const seat of waitingFor(table)) {
    const { account, wait, timedOut } = table.seats[seat]!;
    if (timedOut?.seq === wait!.turn) return moveBy(table, seat, await services.think(table, seat), "timeout");
    const planned = plannedMove(table, seat, found(ROWS.desk(account!, table.id))?.data);
    if (planned) return moveBy(table, seat, planned, "plan");
    const forced = found(ROWS.profile(account!))?.data.playForced && forcedMove(table, seat, "secretly");
    if (forced) return moveBy(table, seat, forced, "auto");
    const timing = timings[seat];
    if (timing && timing.deadline <= services.now())
      return moveBy(table, seat, await services.think(table, seat), "timeout");
  }
  return null;
}
