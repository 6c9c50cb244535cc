import { setTimeout } from "node:timers/promises";
import { DAY, MINUTE, SECOND } from "../../core/time.ts";
import type { Services } from "../services.ts";
import type { Row } from "../store/directory.ts";
import { type Notice, noticeKey, noticeRow, type Topic } from "./notice.ts";

/** How long a claim keeps others from sending. It is longer than any send can take. */
export const LEASE: number = 2 * MINUTE;

const MARK_PAUSES = [100, 400, 1600];
const LONGEST_RETRY = 15 * MINUTE;
/** A turn's notice is tried for as long as the turn is open; any other for about this long. */
const PATIENCE = 7 * DAY;

/** Thrown by a send that should not be tried again, or not before a time. Its message holds no secret or address. */
export class Undelivered extends Error {
  constructor(
    why: string,
    readonly retryAfter: number | "never",
  ) {
    super(why);
  }
}

/** One notice, with its row as last read. */
export interface Parcel {
  game: string;
  topic: Topic;
  row: Row<Notice> | null;
}

type Verdict = Pick<Notice, "fate" | "until" | "why"> & { attempts?: number };

/** Gives `null` if someone else has written the row since it was read. */
export function mark(services: Services, { game, topic, row }: Parcel, verdict: Verdict): Promise<Row<Notice> | null> {
  const { kind, account, seq } = topic;
  const data = { kind, account, seq, at: services.now(), attempts: row?.data.attempts ?? 0, ...verdict };
  return services.directory.put(noticeKey(game, topic), noticeRow(data), row);
}

function afterFailure(services: Services, { game, topic }: Parcel, error: unknown, attempts: number): Verdict {
  const known = error instanceof Undelivered ? error : null;
  if (!known) services.report(error, { game, notice: topic.kind });
  const why = known?.message ?? "The service could not be reached, or refused it for now.";
  const tired = topic.kind !== "turn" && attempts > PATIENCE / LONGEST_RETRY;
  if (known?.retryAfter === "never" || tired) return { fate: "failed", why };
  const wait = Math.max(known?.retryAfter ?? 0, Math.min(SECOND * 2 ** attempts, LONGEST_RETRY));
  return { fate: "retrying", until: services.now() + wait, why };
}

/** A send left unmarked is repeated once its lease ends, so the mark is tried for longer than the SDK would. */
async function markSent(services: Services, parcel: Parcel, verdict: Verdict): Promise<Row<Notice> | null> {
  for (const pause of MARK_PAUSES) {
    try {
      return await mark(services, parcel, verdict);
    } catch {
      await setTimeout(pause);
    }
  }
  return mark(services, parcel, verdict);
}

/** Claims, sends, then marks. Gives the notice as it then stands, or `null` if another worker has it. */
export async function deliver(services: Services, parcel: Parcel, send: () => Promise<void>): Promise<Notice | null> {
  const attempts = (parcel.row?.data.attempts ?? 0) + 1;
  const row = await mark(services, parcel, { fate: "sending", until: services.now() + LEASE, attempts });
  if (!row) return null;
  const verdict = await send().then(
    (): Verdict => ({ fate: "sent" }),
    (error: unknown) => afterFailure(services, parcel, error, attempts),
  );
  return (await markSent(services, { ...parcel, row }, verdict))?.data ?? null;
}
