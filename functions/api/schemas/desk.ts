import * as z from "zod";
import { Instant, Move, text } from "./fields.ts";
import { ResendKey } from "./game.ts";

const Ranking = z.object({ occasion: z.string().max(200), moves: z.array(Move).max(250).describe("Best first") });

export const Desk = z.object({
  notes: z.string(),
  muted: z.boolean(),
  prospects: z
    .array(
      z.object({
        occasion: z.string(),
        label: z.string(),
        choices: z.array(z.object({ move: Move, label: z.string() })),
      }),
    )
    .describe("The forms that the caller's next decision may take"),
  plan: z.array(Ranking),
});
export type Desk = z.infer<typeof Desk>;

export const DeskChange = z
  .strictObject({
    notes: text(0, 4000, { lines: true }),
    muted: z.boolean(),
    plan: z.array(Ranking).max(50).describe("Replaces the plan. The first legal move for the occasion is played"),
  })
  .partial();
export type DeskChange = z.input<typeof DeskChange>;

const MessageId = z.string().regex(/^\d{13}[0-9a-f]{6}$/, "give the id of a message");

export const ChatQuery = z.object({ cursor: MessageId.optional().describe("For older messages") });

export const Chat = z.object({
  rule: z.enum(["open", "team", "courtesies"]).describe("Who hears a new message, or that it must be a courtesy"),
  courtesies: z.array(z.string()).readonly(),
  messages: z
    .array(
      z.object({
        id: z.string(),
        at: Instant,
        name: z.string(),
        mine: z.boolean(),
        team: z.boolean(),
        text: z.string(),
      }),
    )
    .describe("The latest, oldest first"),
  unread: z.int(),
  cursor: z.string().optional(),
});
export type Chat = z.infer<typeof Chat>;

export const Say = z.object({
  text: text(1, 1000, { lines: true }),
  rule: z
    .enum(["open", "team", "courtesies"])
    .optional()
    .describe("If given, refused when the rule on talk has changed"),
  key: ResendKey,
});
export type Say = z.infer<typeof Say>;
export const Read = z.object({ upTo: MessageId.describe("The id of the last message read") });

export const Webhook = z.object({ url: z.string().trim().max(300).nullable().describe("`null` removes it") });
