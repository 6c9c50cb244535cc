import { Readable } from "node:stream";
import { createTransport } from "nodemailer";
import { SECOND } from "../../core/time.ts";
import { type Mailer, mailerOver } from "../notices/mailer.ts";
import { isLoopback } from "../settings.ts";

/** Options in the URL's query, such as `?requireTLS=false`, override these. */
function defaultsFor({ hostname, username }: URL): Record<string, string | number | boolean> {
  const local = isLoopback(hostname);
  return {
    pool: true,
    // The worker does the retrying, and knows whether the notice is still wanted.
    maxRequeues: 0,
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 10 * SECOND,
    socketTimeout: 20 * SECOND,
    // A relay on this machine seldom has a certificate that would pass; a password must never leave it in the clear.
    ignoreTLS: local,
    requireTLS: !local && username !== "",
  };
}

async function* whole(parts: Readable): AsyncGenerator<Buffer> {
  yield Buffer.concat(await parts.toArray());
}

export function smtpMailer(server: URL, from: string): { mail: Mailer; close(): void } {
  const url = new URL(server);
  for (const [name, value] of Object.entries(defaultsFor(url))) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  const transport = createTransport(url.href);
  // A letter would otherwise leave in a dozen small writes.
  transport.use("stream", ({ message }, done) => {
    message!.processFunc((parts) => Readable.from(whole(parts)));
    done();
  });
  return { mail: mailerOver(from, (message) => transport.sendMail(message)), close: () => transport.close() };
}
