// These are in every cold start on Lambda, where zod/mini is a fifth of zod's size.
import * as z from "zod/mini";

/** A code as people retype it: in either case, with spaces or hyphens. */
export const Code = z.string().check(
  z.maxLength(100),
  z.normalize("NFKC"),
  z.overwrite((text) => text.replace(/[\s\p{Cf}-]/gu, "")),
  z.toLowerCase(),
);

export const WithCode = z.object({
  code: z.optional(Code).check(z.describe("A join code lets its holder see the lobby")),
});
export const Play = z.object({ seq: z.int().check(z.minimum(0)), move: z.looseObject({}) });
