import { domainToUnicode } from "node:url";
import type { SNSEvent } from "aws-lambda";
import { parseAddress } from "../../core/address.ts";
import { markUnreachable } from "../accounts/addresses.ts";
import { discreet } from "./report.ts";
import { services } from "./services.ts";

type Recipients = { emailAddress: string }[];

/** The parts that matter here of an event that SES publishes. */
interface MailEvent {
  bounce?: { bounceType: string; bouncedRecipients: Recipients };
  complaint?: { complaintFeedbackType?: string; complainedRecipients: Recipients };
}

/** Mail to an international domain goes out, and so comes back, in Punycode. */
function spellings(recipient: string): Set<string> {
  const address = parseAddress(recipient);
  return new Set(address ? [address, address.replace(/[^@]+$/, (domain) => domainToUnicode(domain))] : []);
}

async function stopMail(recipients: Recipients, why: "bounce" | "complaint"): Promise<void> {
  for (const { emailAddress } of recipients) {
    for (const address of spellings(emailAddress)) await markUnreachable(services, address, why);
  }
}

export const handler = discreet(async ({ Records }: SNSEvent) => {
  for (const { Sns } of Records) {
    // SES checks a new topic by publishing a plain sentence to it.
    const { bounce, complaint }: MailEvent = Sns.Message.startsWith("{") ? JSON.parse(Sns.Message) : {};
    // A transient bounce may be only an out-of-office reply.
    if (bounce?.bounceType === "Permanent") await stopMail(bounce.bouncedRecipients, "bounce");
    if (complaint && complaint.complaintFeedbackType !== "not-spam")
      await stopMail(complaint.complainedRecipients, "complaint");
  }
});
