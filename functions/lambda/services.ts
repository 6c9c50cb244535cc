import { Resource } from "sst/resource";
import { Keys } from "../keys.ts";
import type { Mailer } from "../notices/mailer.ts";
import type { Services } from "../services.ts";
import { OperatorError, readSettings, setting } from "../settings.ts";
import { connect } from "../store/client.ts";
import { Directory } from "../store/directory.ts";
import { Log } from "../store/log.ts";
import { report } from "./report.ts";

function required(name: string): string {
  const value = setting(process.env, name);
  if (value) return value;
  throw new OperatorError(`${name} is not set. sst.config.ts gives it to every function.`);
}

const settings = readSettings(process.env, { baseUrl: required("BASE_URL"), mailbox: false });
const client = connect();
let mailer: Promise<Mailer> | undefined;

export const services: Services = {
  ...{ settings, fetch, report },
  keys: new Keys((Resource as unknown as { AuthSecret: { value: string } }).AuthSecret.value),
  log: new Log(client, required("LOG_TABLE")),
  directory: new Directory(client, required("DIRECTORY_TABLE")),
  async mail(to, letter) {
    mailer ??= import("./ses.ts").then(({ sesMailer }) => sesMailer(settings.mailFrom));
    return (await mailer)(to, letter);
  },
  // Lambda allows 6 MiB, headers included.
  largestAnswer: 6e6,
  now: Date.now,
};
