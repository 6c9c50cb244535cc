import * as z from "zod";
import { Email, Instant, text } from "./fields.ts";
import { Code } from "./play.ts";

const NOTICE_CHOICES = ["each", "digest", "none"] as const;

const TimeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "write a time such as 22:00");
const minutes = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

const Quiet = z.object({ from: TimeOfDay, to: TimeOfDay }).refine(({ from, to }) => {
  const length = (minutes(to) - minutes(from) + 1440) % 1440;
  return length > 0 && length <= 720;
}, "quiet hours last at most 12 hours, and must end at another time than they start");

const TimeZone = z
  .string()
  .max(60)
  .transform((timeZone, context) => {
    try {
      return new Intl.DateTimeFormat("en", { timeZone: timeZone.trim() }).resolvedOptions().timeZone;
    } catch {
      context.addIssue("name a time zone such as Europe/Paris");
      return z.NEVER;
    }
  });

export const User = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string().describe("Empty until chosen"),
  admin: z.boolean(),
  timeZone: z.string(),
  quiet: Quiet.nullable().describe("Local hours that hold notices and stop the clock"),
  notices: z.enum(NOTICE_CHOICES),
  playForced: z.boolean().describe("Whether a move plays itself when it is the only one"),
  vacationUntil: Instant.nullable(),
  vacationDaysLeft: z.int(),
  unreachable: z.boolean().describe("Mail to this address bounced or was reported, and has stopped"),
  pushEndpoints: z.array(z.string()),
});
export type User = z.infer<typeof User>;

export const Preferences = z
  .strictObject({
    name: text(1, 30),
    timeZone: TimeZone,
    quiet: Quiet.nullable(),
    notices: z.enum(NOTICE_CHOICES),
    playForced: z.boolean(),
  })
  .partial();
export type Preferences = z.input<typeof Preferences>;

export const CodeRequest = z.object({ email: Email });
export const Challenge = z.object({ challenge: z.string() });
export const Proof = z.object({ challenge: z.string().max(200), code: Code });
export const SignIn = Proof.extend({
  timeZone: TimeZone.optional().catch(undefined).describe("Used at first sign-in"),
});
export const Refresh = z.object({ refreshToken: z.string().max(200).optional().describe("Browsers send a cookie") });
export const SignOut = Refresh.extend({ everywhere: z.boolean().default(false) });
export const Access = z.object({ token: z.string(), user: User });
export const Session = Access.extend({ refreshToken: z.string() });

export const Vacation = z.object({ days: z.int().min(0).max(365).describe("From now. 0 ends a vacation") });

export const PushDevice = z.object({ endpoint: z.url().max(1000) });
export const PushSubscription = PushDevice.extend({
  keys: z.object({ p256dh: z.string().regex(/^[\w-]{87}=?$/), auth: z.string().regex(/^[\w-]{22}(==)?$/) }),
});
export type PushSubscription = z.infer<typeof PushSubscription>;

export const Tally = z.object({ record: z.array(z.object({ rules: z.string(), played: z.int(), won: z.int() })) });
export type Tally = z.infer<typeof Tally>;

export const Site = z.object({
  mailbox: z.boolean().describe("Whether mail goes to the page at /mailbox"),
  pushKey: z.string().describe("The VAPID public key"),
  signingKey: z.string().describe("The Ed25519 public key that signs exports and receipts, in hex"),
});
export type Site = z.infer<typeof Site>;
