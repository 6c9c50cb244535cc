import * as z from "zod";
import { LEVELS } from "../bots/levels.ts";
import { FORMAT } from "./format.ts";

export { FORMAT };

/**
 * How a move came to be made. `auto` is a privately forced move that its player asked to have played, and `forced` one
 * that everyone can see is forced. Which of `hand`, `plan` and `auto` it was is its player's secret.
 */
export const VIAS = ["hand", "plan", "auto", "forced", "bot", "timeout"] as const;
export type Via = (typeof VIAS)[number];

export const GROUNDS = ["dispute", "cheating", "fault"] as const;

const account = z.string().max(40);
const seat = z.int().min(0).max(15);
const seq = z.int().min(0);
const digest = z.string().regex(/^[0-9a-f]{64}$/);

const Occupant = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("open") }),
  z.strictObject({ kind: z.literal("bot"), level: z.enum(LEVELS) }),
  z.strictObject({ kind: z.literal("invited"), account }),
  z.strictObject({ kind: z.literal("person"), account }),
]);
export type Occupant = z.infer<typeof Occupant>;

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** What an entry says. It holds account ids, and never a name, an address or free text. */
export const Event = z.discriminatedUnion("type", [
  event("created", {
    format: z.literal(FORMAT),
    game: z.string().max(40),
    rules: z.string().max(40),
    version: z.int(),
    options: z.record(z.string(), z.string()),
    seats: z.array(Occupant).max(16),
    turnSeconds: z.int().min(5).nullable(),
    spectators: z.boolean(),
    commitment: digest,
    by: account,
    salt: digest.optional(),
  }),
  event("joined", { by: account, seat, salt: digest.optional(), clock: z.int().min(0).optional() }),
  event("left", { by: account, seat }),
  event("forwarded", { by: account, seat, to: account }),
  event("reseated", { by: account, seat, to: Occupant }),
  event("swapped", { by: account, seat, with: seat }),
  event("relinked", { by: account }),
  event("spectators", { by: account, allowed: z.boolean() }),
  event("cancelled", { by: account }),
  event("expired", {}),
  event("move", { seat, move: z.looseObject({ type: z.string() }), seen: seq, via: z.enum(VIAS) }),
  event("tookBack", { by: account, seat, of: seq }),
  event("resigned", { by: account, seat }),
  event("reclaimed", { by: account, seat }),
  event("offered", { by: account, seat, to: account.nullable() }),
  event("pause", { by: account, seat, wanted: z.boolean() }),
  event("extended", { admin: account, seconds: z.int().min(1) }),
  event("replaced", { admin: account, seat, to: account.nullable() }),
  event("ended", { admin: account }),
  event("unsealed", { admin: account, ground: z.enum(GROUNDS), reasonHash: digest }),
]);
export type Event = z.infer<typeof Event>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;

/** An event's place in a log. `at` is in milliseconds since 1970. */
export const Link = z.object({ seq, at: z.int().min(0), hash: digest });
export type Entry<Type extends Event["type"] = Event["type"]> = EventOf<Type> & z.infer<typeof Link>;
