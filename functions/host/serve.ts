import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { SECOND } from "../../core/time.ts";
import { createApi } from "../api/app.ts";
import { Keys } from "../keys.ts";
import type { WorkerServices } from "../services.ts";
import {
  type Environment,
  isLoopback,
  OperatorError,
  readSettings,
  setting,
  urlSetting,
  wholeNumber,
} from "../settings.ts";
import { Directory } from "../store/directory.ts";
import { Log } from "../store/log.ts";
import { LOCAL_NAMES } from "../store/tables.ts";
import { SHORTEST_SECRET, siteSecret } from "./data-folder.ts";
import { openDatabase } from "./database.ts";
import { openEmbedded } from "./embedded.ts";
import { mailbox } from "./mailbox.ts";
import { Scheduler } from "./scheduler.ts";
import { site } from "./site.ts";
import { smtpMailer } from "./smtp.ts";
import { thinker } from "./thinker.ts";

export interface Running {
  url: string;
  mailbox: boolean;
  stop(): Promise<void>;
}

/** Only a proxy on this machine is believed about whom it forwards for, and only in the entry that it added. */
function addressOf(c: Context): string {
  const peer = (c.env as HttpBindings).incoming.socket.remoteAddress ?? "";
  return (isLoopback(peer) && c.req.header("x-forwarded-for")?.split(",").at(-1)?.trim()) || peer;
}

function report(error: unknown, context: Record<string, string>): void {
  const about = Object.entries(context).map(([name, value]) => `${name}=${value}`);
  console.error(new Date().toISOString(), JSON.stringify(`${about.join(" ")}: ${error}`));
}

async function listen(server: Server, host: string, port: number): Promise<number> {
  await once(server.listen(port, host), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EADDRINUSE")
      throw new OperatorError(`Port ${port} is taken. Stop what is using it, or set PORT to another.`);
    throw new OperatorError(`Cannot listen on HOST ${host}, PORT ${port}: ${message}`);
  });
  return (server.address() as AddressInfo).port;
}

function settingsFor(env: Environment, host: string, port: number, smtp: URL | undefined) {
  const baseUrl = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (!URL.canParse(baseUrl))
    throw new OperatorError(`HOST must be a name or address such as 127.0.0.1, not ${JSON.stringify(host)}.`);
  const settings = readSettings(env, { baseUrl, mailbox: !smtp });
  if (isLoopback(host) && isLoopback(new URL(settings.baseUrl).hostname)) return settings;
  if ((setting(env, "AUTH_SECRET")?.length ?? SHORTEST_SECRET) < SHORTEST_SECRET) {
    throw new OperatorError(
      `AUTH_SECRET must have at least ${SHORTEST_SECRET} characters, as others can reach this site.`,
    );
  }
  if (!smtp) {
    throw new OperatorError(
      "Set SMTP_URL: others can reach this HOST or BASE_URL, and the mailbox page would show them everyone's sign-in codes.",
    );
  }
  return settings;
}

/** The whole product in one process: the database, the API, the worker and the web app. */
export async function serve(env: Environment): Promise<Running> {
  const host = setting(env, "HOST")?.replace(/^\[|\]$/g, "") ?? "127.0.0.1";
  const port = wholeNumber(env, "PORT", 3000, 0, 65_535);
  const smtpUrl = urlSetting(env, "SMTP_URL", ["smtp", "smtps"], "smtp://127.0.0.1:2525");
  settingsFor(env, host, port, smtpUrl);
  const keys = new Keys(await siteSecret(env));
  const database = await openDatabase(env, openEmbedded);
  // Longer than a proxy or a polling page leaves a connection idle, so that neither finds it closing.
  const server = createServer({ keepAliveTimeout: 125 * SECOND });
  const bound = await listen(server, host, port).catch(async (error: unknown) => {
    await database.close();
    throw error;
  });

  const settings = settingsFor(env, host, bound, smtpUrl);
  const smtp = smtpUrl && smtpMailer(smtpUrl, settings.mailFrom);
  const box = smtp ? null : mailbox();
  const bots = thinker();
  const scheduler = new Scheduler();
  const services: WorkerServices = {
    ...{ settings, keys, fetch, report },
    log: new Log(database.client, LOCAL_NAMES.log, scheduler.onAppend),
    directory: new Directory(database.client, LOCAL_NAMES.directory, scheduler.onPut),
    mail: (smtp ?? box)!.mail,
    now: Date.now,
    think: bots.think,
  };
  if (database.onOutsideWrite) services.log.trustHeads(database.onOutsideWrite);
  const onApi = getRequestListener(createApi(services, addressOf).fetch);
  const onPage = getRequestListener(site(box?.pages).fetch);
  server.on("request", (request, response) => (request.url!.startsWith("/api/") ? onApi : onPage)(request, response));
  const ticking = scheduler.run(services);

  return {
    url: settings.baseUrl,
    mailbox: settings.mailbox,
    async stop() {
      const closed = once(server.close(), "close");
      const impatience = setTimeout(() => server.closeAllConnections(), 1000);
      await Promise.all([closed, scheduler.stop(), ticking]);
      clearTimeout(impatience);
      smtp?.close();
      await Promise.all([bots.close(), database.close()]);
    },
  };
}
