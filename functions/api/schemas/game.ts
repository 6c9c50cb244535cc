import * as z from "zod";
import { LEVELS } from "../../../core/bots/levels.ts";
import { VIAS } from "../../../core/table/entry.ts";
import { STATUSES } from "../../../core/table/table.ts";
import { Result, Sentences } from "./answer.ts";
import { Email, Instant, SeatNumber } from "./fields.ts";
import { Code } from "./play.ts";

export { Game } from "./answer.ts";
export { Play, WithCode } from "./play.ts";

const Salt = z.string().max(256).optional().describe("Any text: the caller's share of the randomness");
export const ResendKey = z
  .string()
  .min(1)
  .max(100)
  .optional()
  .describe("Any text, new for each request. Sent again with the same key, the request takes effect once");
const TalkRule = z.enum(["open", "team", "courtesies"]);

export const Catalogue = z.object({
  rules: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      blurb: z.string(),
      players: z.array(z.int()).readonly(),
      sides: z
        .array(z.string())
        .readonly()
        .describe("Seat `s` starts on side `s % sides.length`; empty if all play alone"),
      talk: TalkRule,
      options: z
        .array(
          z.object({
            key: z.string(),
            label: z.string(),
            choices: z
              .array(z.object({ value: z.string(), label: z.string() }))
              .readonly()
              .describe("The first is the default"),
          }),
        )
        .readonly(),
    }),
  ),
});
export type Catalogue = z.infer<typeof Catalogue>;

const OTHERS = [
  z.object({ kind: z.literal("invite"), email: Email }),
  z.object({ kind: z.literal("open") }),
  z.object({ kind: z.literal("bot"), level: z.enum(LEVELS).default("normal") }),
] as const;
const Guest = z.discriminatedUnion("kind", OTHERS);
export type Guest = z.infer<typeof Guest>;

export const NewGame = z.object({
  rules: z.string().trim().toLowerCase().max(40),
  options: z.record(z.string().max(40), z.string().trim().toLowerCase().max(40)).default({}),
  seats: z.array(z.discriminatedUnion("kind", [z.object({ kind: z.literal("me") }), ...OTHERS])).max(16),
  turnSeconds: z
    .int()
    .min(5)
    .nullable()
    .default(3 * 86_400),
  spectators: z.boolean().default(false).describe("Whether any signed-in person with the game's address may watch"),
  salt: Salt,
  key: ResendKey,
});
export type NewGame = z.input<typeof NewGame>;
export type Order = z.output<typeof NewGame>;

export const Join = z.object({
  code: z.optional(Code),
  salt: Salt,
  seat: SeatNumber.optional().describe("An open seat, to choose a team. The default is the lowest"),
});
export const Salted = z.object({ salt: Salt });

function act<Type extends string, Shape extends z.ZodRawShape>(type: Type, summary: string, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape }).describe(summary);
}

export const Act = z.discriminatedUnion("type", [
  act("leave", "Leave a lobby, or decline an invitation or an offered seat", {}),
  act("reseat", "Host, in the lobby: open a seat, invite another address, or seat a bot", {
    seat: SeatNumber,
    to: Guest,
  }),
  act("swap", "In the lobby: move to an open or bot seat. The host may swap any two", {
    seat: SeatNumber,
    with: SeatNumber,
    seq: z.int().min(0).optional().describe("The `seq` last seen. Sent again with it, the swap is made once"),
  }),
  act("relink", "Host, in the lobby: issue a new join code and void the old one", {}),
  act("cancel", "Host, in the lobby: cancel the game", {}),
  act("spectators", "Host: let spectators in, or shut them out", { allowed: z.boolean() }),
  act("takeBack", "Take back the move named by the game's `takeBack`", { of: z.int().min(0) }),
  act("resign", "Leave the seat to a bot for good", {}),
  act("reclaim", "Take the seat back from the bot that kept it", {}),
  act("handOver", "Offer the seat to a friend, who takes it by joining. `null` withdraws", { email: Email.nullable() }),
  act("pause", "Ask for a pause, which starts once all have. `false` withdraws, or resumes", { wanted: z.boolean() }),
]);
export type Act = z.input<typeof Act>;

export const Players = z.object({
  players: z.array(
    z.object({
      name: z.string(),
      email: z.string().optional().describe("For the host: the address that they invited"),
      unreachable: z.boolean(),
      vacationUntil: Instant.nullable(),
      deadline: Instant.nullable(),
    }),
  ),
  rematch: z.string().nullable().describe("The id of the rematch, once someone has asked for one"),
  webhook: z.enum(["discord", "slack"]).nullable(),
  unsealings: z.array(z.object({ at: Instant, reason: z.string() })),
});
export type Players = z.infer<typeof Players>;

export const ListQuery = z.object({
  only: z.enum(["active", "over"]).optional().describe("By default, active games and then those that are over"),
  cursor: z
    .string()
    .regex(/^(active|over)\.[0-9a-f]{33}$/, "give the cursor from the last page")
    .optional(),
});

export const GameList = z.object({
  games: z.array(
    z.object({
      id: z.string(),
      rules: z.string(),
      status: z.enum(STATUSES),
      seq: z.int(),
      yourTurn: z.boolean(),
      invited: z.boolean(),
      away: z.boolean().describe("Whether a bot keeps the caller's seat until they take it back"),
      seat: z.int().nullable(),
      names: z.array(z.string()).describe("By seat; empty for one that nobody has taken"),
      waitingFor: z.array(z.int()),
      deadline: Instant.nullable().describe("The caller's"),
      updatedAt: Instant,
      result: Result.nullable(),
    }),
  ),
  cursor: z.string().optional(),
});
export type GameList = z.infer<typeof GameList>;

export const LogQuery = z.object({
  cursor: z.coerce.number().int().min(0).max(1e9).default(0).describe("The `seq` to start from"),
});

export const LogEntry = z.object({
  seq: z.int(),
  at: Instant,
  type: z.string(),
  hash: z.string(),
  seat: z.int().optional(),
  move: z.object({ type: z.string() }).optional().describe("The caller's own, or anyone's once the game is over"),
  via: z
    .enum([...VIAS, "player"])
    .optional()
    .describe("`player` stands for `hand`, `plan` and `auto` in another's move"),
  text: Sentences,
});
export const Log = z.object({ entries: z.array(LogEntry), cursor: z.string().optional() });
export type Log = z.infer<typeof Log>;
