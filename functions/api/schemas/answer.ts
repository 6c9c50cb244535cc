import * as z from "zod";
import { LEVELS } from "../../../core/bots/levels.ts";
import { ENDINGS, STATUSES } from "../../../core/table/table.ts";
import { Instant, Move } from "./fields.ts";

export const Sentences = z.array(z.string()).describe("`{2}` stands for the name of seat 2");
export const Result = z.object({ winners: z.array(z.int()), scores: z.array(z.number()) });
export const KINDS = ["open", "invited", "person", "bot"] as const;

export const Game = z.object({
  id: z.string(),
  rules: z.string(),
  name: z.string().describe("The game's name, such as GALO"),
  sides: z.array(z.string()).readonly(),
  options: z.record(z.string(), z.string()),
  status: z.enum(STATUSES),
  ending: z.enum(ENDINGS).nullable().describe("Why a cancelled game stopped"),
  seq: z.int().describe("The last log entry"),
  receipt: z.string().describe("That entry's hash"),
  seat: z.int().nullable().describe("`null` for a spectator, or someone yet to join"),
  offered: z.int().nullable().describe("The seat that the caller can take by joining without a code"),
  host: z.int().nullable().describe("The host's seat"),
  joinCode: z.string().optional().describe("For those seated, while the game is waiting"),
  seats: z.array(
    z.object({
      kind: z.enum(KINDS),
      level: z.enum(LEVELS),
      standIn: z.enum(["away", "resigned"]).nullable().describe("Why a bot plays this person's seat"),
      offered: z.boolean().describe("Whether someone has been asked to take it over"),
      wantsPause: z.boolean(),
    }),
  ),
  turnSeconds: z.int().nullable(),
  pausedUntil: Instant.nullable().describe("When the last pause ends or ended"),
  spectators: z.boolean(),
  waitingFor: z.array(z.int()),
  decision: z
    .int()
    .nullable()
    .describe("The `seq` that opened the caller's decision. A choice stays good while it is the same"),
  legal: z.array(Move).readonly().describe("All of the caller's moves, each ready to send"),
  choices: z
    .array(z.object({ label: z.string(), preview: z.string().optional() }))
    .describe("Words for each legal move"),
  forced: z.boolean().describe("Whether all can see that the caller has one move, which is about to play itself"),
  prompt: z.string().nullable(),
  takeBack: z.int().nullable().describe("The `seq` of the caller's move that can be taken back"),
  canPlan: z.boolean().describe("Whether the caller can rank choices for their next decision"),
  view: z.unknown().describe("The position, in the game's own shape; `null` before the start"),
  position: Sentences,
  recap: Sentences,
  result: Result.nullable(),
});
export type Game = z.infer<typeof Game>;
