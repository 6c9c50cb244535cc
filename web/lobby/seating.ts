import { parseAddress, splitAddresses } from "../../core/address.ts";
import type { Level } from "../../core/bots/levels.ts";
import type { NewGame } from "../../functions/api/schemas/game.ts";

/** A seat on the new game form. A level stands for a bot. */
export interface Chair {
  who: "me" | "invite" | "open" | Level;
  email: string;
}

export const FREE: Chair = { who: "invite", email: "" };
export const MINE: Chair = { who: "me", email: "" };

/** Adds or drops chairs at the end. The host keeps one. */
export function resize(chairs: readonly Chair[], size: number): Chair[] {
  const resized = Array.from({ length: size }, (_, seat) => chairs[seat] ?? FREE);
  return resized.some(({ who }) => who === "me") ? resized : resized.with(size - 1, MINE);
}

export function swap(chairs: readonly Chair[], a: number, b: number): Chair[] {
  return chairs.with(a, chairs[b]!).with(b, chairs[a]!);
}

/**
 * Spreads a list of addresses, given for one chair, over that one and those that hold nobody, taking a larger table if
 * needed. Addresses that are already seated are skipped, and any that do not fit stay in the chair they were given for.
 */
export function spread(
  chairs: readonly Chair[],
  seat: number,
  text: string,
  sizes: readonly number[],
  own: string,
): Chair[] {
  const pieces = splitAddresses(text);
  if (pieces.length < 2) return chairs.with(seat, { who: "invite", email: text });
  const clean = (piece: string) => parseAddress(piece) ?? piece;
  const isFree = ({ who, email }: Chair, at: number) =>
    at === seat || (who !== "me" && !(who === "invite" && email.trim()));
  const kept = chairs.filter((chair, at) => !isFree(chair, at));
  const seated = [own, ...kept.map(({ email }) => clean(email))];
  const guests = [...new Set(pieces.map(clean))].filter((email) => !seated.includes(email));
  const size = sizes.find((each) => each >= Math.max(chairs.length, kept.length + guests.length)) ?? sizes.at(-1)!;
  const result = resize(chairs, size);
  const first = guests.shift() ?? "";
  const empty = [...result.keys()].filter((at) => at !== seat && isFree(result[at]!, at));
  empty.sort((a, b) => Number(result[b]!.who === "invite") - Number(result[a]!.who === "invite"));
  for (const at of empty.slice(0, guests.length)) result[at] = { who: "invite", email: guests.shift()! };
  return result.with(seat, { who: "invite", email: [first, ...guests].join(", ") });
}

/** An invitation with no address leaves the seat open for the link. */
export function seatOf({ who, email }: Chair): NewGame["seats"][number] {
  if (who === "invite") return email.trim() ? { kind: "invite", email } : { kind: "open" };
  return who === "me" || who === "open" ? { kind: who } : { kind: "bot", level: who };
}
