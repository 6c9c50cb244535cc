import type { Level } from "../bots/levels.ts";
import { findRules } from "../games/registry.ts";
import type { AnyMove, Options, Result, Rules } from "../rules.ts";
import type { Occupant, Via } from "./entry.ts";

export const STATUSES = ["waiting", "playing", "finished", "cancelled"] as const;
export type Status = (typeof STATUSES)[number];

/** Why a game stopped without a result. */
export const ENDINGS = ["cancelled", "expired", "abandoned", "admin"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Moment {
  seq: number;
  at: number;
}

/** From `from` up to `to`, in milliseconds since 1970. */
export interface Span {
  from: number;
  to: number;
}

export interface Wait {
  /** The entry that began this turn, and its time. A turn has one notice and one clock. */
  turn: number;
  at: number;
  /** The entry that opened the decision now faced. A turn may hold several. */
  decision: number;
  /** Milliseconds added to the clock. Less than none for a turn that was taken over part-way. */
  extra: number;
  /** When the clock stood still, as the seat had sealed a choice that it then took back. */
  stops?: Span[];
}

export interface Seat {
  kind: Occupant["kind"];
  account: string | null;
  /** The strength of this seat's bot, or of the one that would stand in. */
  level: Level;
  /** When the occupant was invited or sat down. */
  since: Moment;
  /** Why a bot plays a person's seat. Only `away` can be undone. */
  standIn: "away" | "resigned" | null;
  /** Who may take this seat over, and since when. */
  heir: (Moment & { account: string }) | null;
  wait: Wait | null;
  /** Turns in a row that the clock ended, and the entry that began the last of them. */
  missed: number;
  timedOut: Moment | null;
  wantsPause: boolean;
  /** A plan made before this entry has lapsed: the seat has since chosen otherwise, or taken a move back. */
  plansFrom: number;
  /** Where the seat's recap starts: the last move by hand that ended a turn. */
  recapFrom: number;
  /** When the player last acted by hand. */
  activeAt: number;
}

/** One sentence of narration, as `Tell` gave it. */
export interface Line {
  seq: number;
  text: string;
  to?: readonly number[];
  otherwise?: string;
}

/** A move that may yet be taken back, with the wait that it answered. */
export interface Pending extends Moment {
  seat: number;
  move: AnyMove;
  via: Via;
  sealed: boolean;
  wait: Wait;
}

/** Everything that a log amounts to, secrets included. It is plain JSON, of bounded size, and never changed in place. */
export interface Table extends Moment {
  id: string;
  seed: string;
  hash: string;
  rules: string;
  version: number;
  options: Options;
  turnSeconds: number | null;
  spectators: boolean;
  host: string;
  createdAt: number;
  /** The running digest of the players' shares of the randomness. */
  salts: string;
  /** The entry that issued the current invitation link. */
  linkSeq: number;
  status: Status;
  ending: Ending | null;
  /** The entry that ended the game. */
  end: Moment | null;
  seats: Seat[];
  /** The last entry that changed who has or is offered a seat, or that ended the game. */
  lineup: number;
  /** The seat that each former player of the running game has seen. */
  alumni: Record<string, number>;
  /** The admins who have looked inside. */
  unsealedBy: string[];
  /** The last may reach into the future: it is cut short if someone resumes. */
  pauses: Span[];
  state: unknown;
  result: Result | null;
  /** The state before the moves that may yet be taken back, and those moves. */
  undo: { base: unknown; moves: Pending[] } | null;
  recent: Line[];
}

export function rulesOf(table: { rules: string; version: number }): Rules {
  return findRules(table.rules, table.version)!;
}

export function isOver({ status }: { status: Status }): boolean {
  return status === "finished" || status === "cancelled";
}

/** The seat that an account has taken. */
export function seatHeld(table: Table, account: string): number | null {
  const seat = table.seats.findIndex((each) => each.kind === "person" && each.account === account);
  return seat < 0 ? null : seat;
}

/** Nobody comes to know a second seat's secrets. */
export function mayTake(table: Table, account: string, seat: number): boolean {
  return seatHeld(table, account) === null && (table.alumni[account] ?? seat) === seat;
}

/**
 * The seat that an account could take without a code: by invitation, or as its heir. An offer to someone who may not
 * take it stands, but does nothing: refusing it would confirm a guess at a player's address.
 */
export function seatOffered(table: Table, account: string): number | null {
  const seat = table.seats.findIndex(
    (each, index) =>
      (each.kind === "invited" ? each : each.heir)?.account === account && mayTake(table, account, index),
  );
  return seat < 0 || isOver(table) ? null : seat;
}

/** Whether a person, rather than a bot, makes this seat's decisions. */
export function isPresent(seat: Seat): boolean {
  return seat.kind === "person" && !seat.standIn;
}

export function waitingFor(table: Table): number[] {
  return table.seats.flatMap((seat, index) => (seat.wait ? [index] : []));
}
