import { capital } from "../../core/prose.ts";
import type { AuditNotice, Listed } from "../../functions/api/schemas/admin.ts";
import type { ToldEntry } from "../../functions/api/schemas/audit.ts";
import { account } from "../shell/api.ts";

export const VIAS: Readonly<Record<NonNullable<ToldEntry["via"]>, string>> = {
  hand: "by hand",
  plan: "by plan",
  auto: "only move, by their setting",
  forced: "forced",
  bot: "by a bot",
  timeout: "on a timeout",
  player: "by the player",
};

export const STATUSES: Readonly<Record<Listed["status"] | "stalled", string>> = {
  waiting: "In the lobby",
  playing: "Playing",
  stalled: "Stalled",
  finished: "Finished",
  cancelled: "Cancelled",
};

const KINDS: Readonly<Record<string, string>> = {
  turn: "Turn email",
  push: "Turn push",
  timeout: "Timeout email",
  over: "Result email",
  invite: "Invitation",
  inviteReminder: "Invitation reminder",
  closing: "Closing warning",
  webhook: "Channel post",
};

export const kindOf = ({ kind }: AuditNotice): string => KINDS[kind] ?? capital(kind);

export const FATES: Readonly<Record<AuditNotice["fate"], string>> = {
  queued: "Queued",
  sending: "Being sent",
  retrying: "Failed, trying again",
  sent: "Sent",
  skipped: "Not sent",
  failed: "Failed",
  lapsed: "Not sent before its turn ended",
};

/** A hidden move may have no narration at all. */
export function story({ text, label, type }: ToldEntry): string {
  return text.join(" ") || label || (type === "move" ? "A move was made." : "The table changed.");
}

/** To the second, as a dispute may turn on one. */
export function exactly(at: number): string {
  const timeZone = account.get()?.timeZone;
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium", timeZone });
}

/** The start of a refused move's JSON, as words. It was never legal, so no game can label it. */
export function refusedMove(json: string): string {
  const words = json.replace(/"type":/, "").replace(/["{}[\]]/g, "");
  return capital(words.replace(/[:,]/g, "$& ")) || "An empty move";
}

export const SPANS: readonly (readonly [number, string])[] = [
  [3600, "1 hour"],
  [6 * 3600, "6 hours"],
  [12 * 3600, "12 hours"],
  [86_400, "1 day"],
  [3 * 86_400, "3 days"],
  [7 * 86_400, "7 days"],
];
