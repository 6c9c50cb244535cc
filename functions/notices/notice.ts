import type { Draft, Key } from "../store/directory.ts";
import { ROWS, sortable } from "../store/rows.ts";

export type NoticeKind =
  "turn" | "push" | "reminder" | "nudge" | "timeout" | "over" | "invite" | "inviteReminder" | "closing" | "webhook";

/** Names one notice: what it is, for whom (`null`: the whole table), and the entry that it is about. */
export interface Topic {
  kind: NoticeKind;
  account: string | null;
  seq: number;
}

/** It keeps none of its text, whose names would outlive an erasure. One that is `queued`, `sending` or `retrying` is tried at `until`, if it is still owed. The other fates are final. */
export interface Notice extends Topic {
  fate: "queued" | "sending" | "retrying" | "sent" | "skipped" | "failed";
  at: number;
  until?: number;
  attempts: number;
  /** Why it has this fate, in words that hold no secret or address. */
  why?: string;
}

/** The list of notices whose last attempt failed, ranked by time. */
export const FAILED_NOTICES = "notices#failed";

export function noticeKey(game: string, { kind, account, seq }: Topic): Key<Notice> {
  return ROWS.notice(game, `${sortable(seq, 6)}#${account ?? "table"}#${kind}`);
}

export function noticeRow(data: Notice): Draft<Notice> {
  const failed = data.fate === "failed" || data.fate === "retrying";
  return { data, listed: failed ? { list: FAILED_NOTICES, rank: sortable(data.at) } : undefined };
}

export function isSettled(notice: Notice | undefined): notice is Notice & { until: undefined } {
  return notice !== undefined && notice.until === undefined;
}
