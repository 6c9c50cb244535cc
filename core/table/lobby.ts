import { findRules } from "../games/registry.ts";
import { series } from "../prose.ts";
import { DAY } from "../time.ts";
import type { EventOf } from "./entry.ts";
import { forbidden, invalid, late, type Refusal } from "./refusal.ts";
import { seatHeld, seatOffered, type Table } from "./table.ts";

/** A lobby that has not filled in this time is closed. */
export const LOBBY_LIFE: number = 30 * DAY;

export const OWN_ADDRESS = "That is your own address.";
export const UNSEALED_SEAT = "An admin who has seen this game's hidden cards cannot take a seat in it.";

export function checkCreation(event: EventOf<"created">): Refusal | null {
  const rules = findRules(event.rules, event.version);
  if (!rules) return invalid("This release does not know that game, or that version of its rules.");
  const { seats, options } = event;
  if (!rules.players.includes(seats.length)) {
    return invalid(`${rules.name} is for ${series(rules.players.map(String), "or")} players, not ${seats.length}.`);
  }
  const people = seats.filter((seat) => seat.kind === "person");
  if (people.length !== 1 || people[0]!.account !== event.by) return invalid("Exactly one seat must be your own.");
  const accounts = seats.flatMap((seat) => ("account" in seat ? [seat.account] : []));
  if (new Set(accounts).size < accounts.length) {
    return invalid("One address has two seats. Invite each friend once, and not yourself.");
  }
  const unknown = Object.keys(options).find((key) => !rules.options.some((option) => option.key === key));
  if (unknown !== undefined) return invalid(`${rules.name} has no option “${unknown}”.`);
  for (const { key, choices } of rules.options) {
    const values = choices.map(({ value }) => value);
    if (!values.includes(options[key]!)) return invalid(`The option “${key}” must be ${series(values, "or")}.`);
  }
  return null;
}

type LobbyEvent = EventOf<"joined" | "left" | "reseated" | "swapped" | "relinked" | "cancelled" | "expired">;

export function checkLobby(table: Table, event: LobbyEvent, now: number): Refusal | null {
  if (table.status !== "waiting") return late("The game has already begun.");
  if (event.type === "expired") return now < table.createdAt + LOBBY_LIFE ? late("The lobby is still open.") : null;
  const isHost = event.by === table.host;
  if (event.type === "relinked" || event.type === "cancelled") {
    return isHost ? null : forbidden("Only the host can do that.");
  }
  const seat = table.seats[event.seat]!;
  switch (event.type) {
    case "joined":
      if (table.unsealedBy.includes(event.by)) return forbidden(UNSEALED_SEAT);
      if (seatOffered(table, event.by) === event.seat) return null;
      if (table.seats.some((each) => each.account === event.by)) return late("You already have a seat at this table.");
      return seat.kind === "open" ? null : late("That seat is taken. Choose another.");
    case "left":
      if (seat.account !== event.by) return forbidden("That seat is not yours.");
      return isHost ? invalid("The host cannot leave. Cancel the game instead.") : null;
    case "reseated":
      if (!isHost) return forbidden("Only the host can change who has a seat.");
      if (seat.account === table.host) return invalid("The host keeps a seat. Cancel the game instead.");
      if (event.to.kind === "person") return invalid("People take their seats themselves. Invite them instead.");
      return event.to.kind === "invited" && event.to.account === event.by ? invalid(OWN_ADDRESS) : null;
    case "swapped": {
      const other = table.seats[event.with];
      if (!other || other === seat) return invalid("Choose two different seats at this table.");
      const movesSelf = seatHeld(table, event.by) === event.seat && (other.kind === "open" || other.kind === "bot");
      return isHost || movesSelf
        ? null
        : forbidden("You can move to a free seat. Only the host can move other people.");
    }
  }
}
