import { same } from "../json.ts";
import { digest, link } from "./chain.ts";
import type { Entry, Event, EventOf } from "./entry.ts";
import { FORMAT } from "./format.ts";
import { checkCreation, checkLobby, OWN_ADDRESS, UNSEALED_SEAT } from "./lobby.ts";
import { pausedUntil, pauseLeft } from "./pause.ts";
import { forbidden, invalid, late, type Refusal } from "./refusal.ts";
import { isOver, isPresent, mayTake, rulesOf, seatHeld, seatOffered, type Table } from "./table.ts";
import { takeable } from "./turns.ts";

/** Past this many entries, a table takes only those that bring it nearer its end. */
const MOST_ENTRIES = 20_000;
const MOST_ALUMNI = 40;
const ALWAYS: readonly Event["type"][] = [
  "move",
  "left",
  "forwarded",
  "resigned",
  "cancelled",
  "expired",
  "ended",
  "unsealed",
];

export const DECISION_OVER = "The game has moved on since you chose that. Look at the new position, and choose again.";
export const NOT_YOUR_TURN = "It is not your turn.";

function checkMove(table: Table, { seat: index, move, seen, via }: EventOf<"move">): Refusal | null {
  const seat = table.seats[index]!;
  if (seen > table.seq) return invalid(`This game has only reached seq ${table.seq}. Fetch it again.`);
  if (!seat.wait) return seen === table.seq ? invalid(NOT_YOUR_TURN) : late(DECISION_OVER);
  if (seen < seat.wait.decision) return late(DECISION_OVER);
  if (isPresent(seat) === (via === "bot")) {
    return late(
      seat.standIn === "away"
        ? "A bot is playing for you. Take your seat back first."
        : "That seat has another player.",
    );
  }
  const rules = rulesOf(table);
  const legal = rules.legal(table.state, index);
  if (!legal.some((each) => same(each, move))) return invalid(rules.refusal(table.state, index, move));
  if (via === "timeout" && table.turnSeconds === null) return invalid("This game has no clock.");
  return (via === "forced" || via === "auto") && legal.length > 1 ? invalid("That move is not forced.") : null;
}

function checkTurnover(table: Table): Refusal | null {
  return Object.keys(table.alumni).length >= MOST_ALUMNI ? invalid("Seats here have changed hands too often.") : null;
}

/** Its refusals say who is at the table, so they are only for the heir, or an admin. */
function checkHeir(table: Table, account: string, seat: number): Refusal | null {
  if (table.unsealedBy.includes(account)) return forbidden(UNSEALED_SEAT);
  if (!mayTake(table, account, seat)) return invalid("Someone who has or had a seat in this game cannot take another.");
  if ((seatOffered(table, account) ?? seat) !== seat)
    return invalid("They have been offered another seat in this game.");
  return checkTurnover(table);
}

function checkOwner(
  table: Table,
  event: EventOf<"tookBack" | "resigned" | "reclaimed" | "offered" | "pause">,
  now: number,
): Refusal | null {
  const seat = table.seats[event.seat]!;
  if (seatHeld(table, event.by) !== event.seat) return forbidden("That seat is not yours.");
  if (seat.standIn === "resigned") return late("You have resigned from this game.");
  if (event.type === "resigned") return null;
  if (event.type === "reclaimed") return seat.standIn ? null : late("The seat is already yours.");
  if (event.type === "offered") {
    if (event.to === event.by) return invalid(OWN_ADDRESS);
    return event.to ? checkTurnover(table) : null;
  }
  if (seat.standIn) return late("A bot is playing for you. Take your seat back first.");
  if (event.type === "tookBack") {
    if (takeable(table, event.seat)?.seq === event.of) return null;
    return late("That move stands: your turn ended, something was revealed, or someone has moved since.");
  }
  if (table.turnSeconds === null) return invalid("This game has no clock to pause.");
  if (pausedUntil(table, now)) return event.wanted ? late("The clocks are already paused.") : null;
  if (event.wanted === seat.wantsPause)
    return late(event.wanted ? "You have already asked." : "The clocks are running.");
  return event.wanted && pauseLeft(table) <= 0 ? invalid("This table has used up its pauses.") : null;
}

function check(table: Table, event: Event, now: number): Refusal | null {
  if (event.type === "created") return invalid("This game already exists.");
  if ("seat" in event && !table.seats[event.seat]) return invalid("There is no such seat at this table.");
  if (table.seq >= MOST_ENTRIES && !ALWAYS.includes(event.type))
    return invalid("This game's log takes only moves now.");
  if (event.type === "move") return checkMove(table, event);
  if (isOver(table)) return late("This game is over.");
  const playing = table.status === "playing";
  switch (event.type) {
    case "joined":
    case "left":
      if (!playing || seatOffered(table, event.by) !== event.seat) return checkLobby(table, event, now);
      return event.type === "joined" ? checkHeir(table, event.by, event.seat) : null;
    case "forwarded":
      return seatOffered(table, event.by) === event.seat ? null : forbidden("That seat is not yours.");
    case "reseated":
    case "swapped":
    case "relinked":
    case "cancelled":
    case "expired":
      return checkLobby(table, event, now);
    case "spectators":
      return event.by === table.host ? null : forbidden("Only the host can do that.");
    case "ended":
      return null;
  }
  if (!playing) return late("The game has not begun.");
  switch (event.type) {
    case "extended":
      return table.turnSeconds === null ? invalid("This game has no clock to extend.") : null;
    case "replaced":
      return event.to ? checkHeir(table, event.to, event.seat) : null;
    case "unsealed":
      if (seatHeld(table, event.admin) === null && table.alumni[event.admin] === undefined) return null;
      return forbidden("You have or had a seat in this game, so another admin must unseal it.");
    default:
      return checkOwner(table, event, now);
  }
}

/** The next entry, or why there is none. Given a logged event and its time, it gives that same entry again. */
export function decide(table: Table, event: Event, now: number): Entry | Refusal {
  const at = Math.max(now, table.at);
  return check(table, event, at) ?? link(table.seed, table.hash, table.seq + 1, at, event);
}

export type Creation = Omit<EventOf<"created">, "type" | "format" | "commitment">;

/** A game's first entry. `seed` is 256 random bits, in hex. */
export function create(seed: string, creation: Creation, now: number): Entry<"created"> | Refusal {
  const event: EventOf<"created"> = { type: "created", format: FORMAT, ...creation, commitment: digest(seed) };
  return checkCreation(event) ?? link(seed, "", 0, now, event);
}
