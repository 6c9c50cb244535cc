import { once } from "node:events";
import { mkdtemp, readFile, rm, rmdir, writeFile } from "node:fs/promises";
import { Agent } from "node:http";
import { createConnection } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { randomHex } from "../keys.ts";
import { OperatorError } from "../settings.ts";
import { connect, localConfig, TIMEOUTS } from "../store/client.ts";
import { type FromThread, threadClient } from "./thread-client.ts";

export interface Connection {
  client: DynamoDBClient;
  close(): Promise<void>;
  /** Present only where this process holds the database, and so hears of every other process's writes. */
  onOutsideWrite?(listener: () => void): void;
}

/** Holds the path of the socket, which cannot itself be in the data folder: a socket's path is at most about 100 bytes. */
const pointerIn = (folder: string) => join(folder, "socket");
const lastSocket = (folder: string) => readFile(pointerIn(folder), "utf8").catch(() => null);

/** The database has no authentication, so it listens where only this user can reach it. */
async function privateSocket(): Promise<string> {
  if (process.platform === "win32") return `\\\\.\\pipe\\turnpost-${randomHex(16)}`;
  return join(await mkdtemp(join(tmpdir(), "turnpost-")), "database");
}

async function removeSocket(socket: string): Promise<void> {
  await rm(socket, { force: true })
    .then(() => rmdir(dirname(socket)))
    .catch(() => {});
}

function clientOn(socketPath: string): DynamoDBClient {
  const httpAgent = new Agent({ keepAlive: true, maxSockets: 64, socketPath } as object);
  return connect({ ...localConfig("http://localhost"), requestHandler: { ...TIMEOUTS, httpAgent } });
}

/** Starts the embedded database on a data folder, in a thread of its own. */
export async function openEmbedded(folder: string): Promise<Connection> {
  const socket = await privateSocket();
  const workerData = { path: join(folder, "database"), socket };
  const thread = new Worker(new URL("./database-thread.js", import.meta.url), {
    workerData,
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  await once(thread, "message").catch(async (error: Error & { code?: string }) => {
    await removeSocket(socket);
    if (error.code !== "LEVEL_LOCKED")
      throw new OperatorError(`The database in ${folder} cannot be opened: ${error.message}`);
    throw new OperatorError(`Another Turnpost is using ${folder}. Stop it, or set DATA_DIR to another folder.`);
  });
  const stale = await lastSocket(folder);
  // A copied data folder points at the socket of the original, which may be in use.
  if (stale && !(await answers(stale))) await removeSocket(stale);
  await writeFile(pointerIn(folder), socket);
  return {
    client: threadClient(thread),
    onOutsideWrite: (listener) => thread.on("message", (message: FromThread) => message === "written" && listener()),
    async close() {
      thread.postMessage("close");
      await once(thread, "exit");
      await Promise.all([removeSocket(socket), rm(pointerIn(folder), { force: true })]);
    },
  };
}

async function answers(socket: string): Promise<boolean> {
  const probe = createConnection(socket);
  return once(probe, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => probe.destroy());
}

/** For operator commands: opens the folder, or if a server has it, reaches that server's database. */
export async function reachEmbedded(folder: string): Promise<Connection> {
  try {
    return await openEmbedded(folder);
  } catch (error) {
    const socket = await lastSocket(folder);
    if (!socket || !(await answers(socket))) throw error;
    const client = clientOn(socket);
    return { client, close: async () => client.destroy() };
  }
}
