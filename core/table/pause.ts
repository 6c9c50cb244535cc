import { DAY } from "../time.ts";
import { isPresent, type Table } from "./table.ts";

const PAUSE_ALLOWANCE: number = 30 * DAY;
const MOST_PAUSES = 20;

export function pausedUntil(table: Table, now: number): number | null {
  const last = table.pauses.at(-1);
  return last && last.to > now ? last.to : null;
}

export function pauseLeft({ pauses }: Table): number {
  return pauses.length >= MOST_PAUSES ? 0 : pauses.reduce((left, { from, to }) => left - (to - from), PAUSE_ALLOWANCE);
}

/** A pause starts once everyone still playing has asked for it. */
export function pauseIfAgreed(draft: Table): boolean {
  const present = draft.seats.filter(isPresent);
  if (present.length === 0 || !present.every((seat) => seat.wantsPause)) return false;
  draft.pauses = [...draft.pauses, { from: draft.at, to: draft.at + pauseLeft(draft) }];
  for (const seat of draft.seats) seat.wantsPause = false;
  return true;
}

export function resume(draft: Table): void {
  draft.pauses = draft.pauses.map(({ from, to }) => ({ from, to: Math.min(to, draft.at) }));
}
