import type { SendMailOptions } from "nodemailer";
import { asHtml, asText, type Letter } from "./letter.ts";

/** Resolves once the mail server has accepted the letter. */
export type Mailer = (to: string, letter: Letter) => Promise<void>;

/** `send` is a nodemailer transport's `sendMail`. */
export function mailerOver(from: string, send: (message: SendMailOptions) => Promise<unknown>): Mailer {
  return async (to, letter) => {
    const unsubscribing = letter.footer && {
      "List-Unsubscribe": `<${letter.footer.oneClick}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    };
    await send({
      from,
      to: { name: "", address: to },
      subject: letter.subject,
      text: asText(letter),
      html: asHtml(letter),
      headers: { "Auto-Submitted": "auto-generated", ...unsubscribing },
    });
  };
}

/** Whether an SMTP server refused the recipient for good. A refusal by policy, such as to relay, is the operator's to mend. */
export function isBounce(error: unknown): boolean {
  const {
    command,
    responseCode = 0,
    response = "",
  } = error as { command?: string; responseCode?: number; response?: string };
  return (
    command === "RCPT TO" && [550, 551, 553].includes(responseCode) && !/\b5\.7\.|relay|auth|sender/i.test(response)
  );
}
