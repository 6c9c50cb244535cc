import type { AnyMove } from "../core/rules.ts";
import type { Table } from "../core/table/table.ts";
import type { Keys } from "./keys.ts";
import type { Mailer } from "./notices/mailer.ts";
import type { Settings } from "./settings.ts";
import type { Directory } from "./store/directory.ts";
import type { Log } from "./store/log.ts";

/** All that the API and the worker take from the world outside. Each host builds it once. */
export interface Services {
  settings: Settings;
  keys: Keys;
  log: Log;
  directory: Directory;
  mail: Mailer;
  /** Reaches push services and webhooks. */
  fetch: typeof fetch;
  /** In bytes, where the host has a limit. */
  largestAnswer?: number;
  now(): number;
  /** Records a fault that is not the caller's. `context` holds ids, never a secret or an address. */
  report(error: unknown, context: Record<string, string>): void;
}

export interface WorkerServices extends Services {
  /** A bot's move for a seat that is waited for. */
  think(table: Table, seat: number): Promise<AnyMove>;
}
