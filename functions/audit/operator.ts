import { existsSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "../host/data-folder.ts";
import { openDatabase } from "../host/database.ts";
import { type Connection, reachEmbedded } from "../host/embedded.ts";
import { Keys, randomHex } from "../keys.ts";
import { Problem } from "../problem.ts";
import type { WorkerServices } from "../services.ts";
import { type Environment, OperatorError, readSettings, setting } from "../settings.ts";
import { connect } from "../store/client.ts";
import { Directory } from "../store/directory.ts";
import { Log } from "../store/log.ts";
import { LOCAL_NAMES, type TableNames } from "../store/tables.ts";
import { isDatabaseError } from "./stored.ts";

/** The tables of a deployed stack, if the settings name them. */
export function deployedTables(env: Environment): TableNames | null {
  const [log, directory] = [setting(env, "LOG_TABLE"), setting(env, "DIRECTORY_TABLE")];
  if (log && directory) return { log, directory };
  if (log || directory) throw new OperatorError("Set both LOG_TABLE and DIRECTORY_TABLE to work on AWS, or neither.");
  return null;
}

async function reach(env: Environment, creates: boolean): Promise<Connection> {
  const endpoint = setting(env, "DYNAMODB_ENDPOINT");
  if (deployedTables(env)) {
    if (endpoint) throw new OperatorError("LOG_TABLE and DYNAMODB_ENDPOINT name different databases. Unset one.");
    const client = connect({ maxAttempts: 8 });
    return { client, close: async () => client.destroy() };
  }
  // A mistyped folder would otherwise be created, and then backed up or found sound.
  if (!creates && !endpoint && !existsSync(join(dataFolder(env), "database"))) {
    throw new OperatorError(
      `There is no database in ${dataFolder(env)}. Set DATA_DIR, or LOG_TABLE and DIRECTORY_TABLE.`,
    );
  }
  return openDatabase(env, reachEmbedded);
}

function explained(error: unknown): unknown {
  if (error instanceof Problem) return new OperatorError(error.message);
  if (!(error instanceof Error)) return error;
  if (error.name === "ResourceNotFoundException") {
    return new OperatorError("There is no such table. Check LOG_TABLE, DIRECTORY_TABLE and AWS_REGION.");
  }
  if (error instanceof SyntaxError) return new OperatorError("A stored row cannot be read. Run turnpost repair.");
  if (error.message === "Region is missing") return new OperatorError("Set AWS_REGION to the region of the tables.");
  return isDatabaseError(error)
    ? new OperatorError(`The database failed, and it is safe to run this again: ${error.message || error.name}`)
    : error;
}

const never = () => Promise.reject(new Error("An operator command sends nothing and makes no move"));

/** Runs a command's work on the database that the settings name. Only one that `creates` may start a new one. */
export async function operate<T>(
  env: Environment,
  work: (services: WorkerServices) => Promise<T>,
  { creates = false } = {},
): Promise<T> {
  const names = deployedTables(env) ?? LOCAL_NAMES;
  const settings = readSettings(env, { baseUrl: "http://127.0.0.1", mailbox: false });
  const { client, close } = await reach(env, creates);
  try {
    return await work({
      ...{ settings, mail: never, fetch: never, think: never, now: Date.now },
      // No command signs anything, so none needs the site's secret.
      keys: new Keys(randomHex(32)),
      log: new Log(client, names.log),
      directory: new Directory(client, names.directory),
      report: (error, context) => console.error(`${Object.values(context).join(" ")}: ${error}`),
    });
  } catch (error) {
    throw explained(error);
  } finally {
    await close();
  }
}
