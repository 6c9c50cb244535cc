import * as z from "zod";
import { parseAddress } from "../../../core/address.ts";

export const Instant = z.int().describe("Milliseconds since 1970, UTC");
export const SeatNumber = z.int().min(0).max(15);
export const Move = z.looseObject({ type: z.string() });
export const Done = z.object({});

export const Email = z
  .string()
  .describe("An email address, in any case, bare or as `Name <address>`")
  .transform((text, context) => {
    const address = parseAddress(text);
    if (!address) context.addIssue(`“${text.slice(0, 80)}” is not an email address`);
    return address ?? z.NEVER;
  });

/** Users' text, without control characters or those that reorder the text around it. */
export function text(least: number, most: number, { lines = false } = {}): z.ZodType<string, string> {
  const clean = (raw: string) => {
    const spaced = lines ? raw.replace(/\r\n?/g, "\n") : raw.replace(/\s+/g, " ");
    return spaced.replace(/(?![\n\t])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufeff]/gu, "").trim();
  };
  return z.string().overwrite(clean).min(least, "it cannot be empty").max(most, `the most is ${most} characters`);
}
