import { ALWAYS_THERE, type Timing, timing } from "../../core/table/clock.ts";
import { isPresent, type Table } from "../../core/table/table.ts";
import { HOUR } from "../../core/time.ts";
import type { Profile } from "../accounts/profile.ts";
import type { Summary } from "./summary.ts";

/** A person's clock, if it is running. `summary` has the deadline that they were last given. */
export function timingOf(table: Table, index: number, profile?: Profile, summary?: Summary): Timing | null {
  const seat = table.seats[index]!;
  const due = seat.wait && isPresent(seat) ? timing(table, seat.wait, profile ?? ALWAYS_THERE) : null;
  const given = summary?.deadlines[index];
  if (!due || !profile || given?.turn !== seat.wait!.turn) return due;
  // Shorter quiet hours count from the start of the turn, but never take away its last hour.
  return { ...due, deadline: Math.max(due.deadline, Math.min(given.at, profile.rescheduledAt + HOUR)) };
}
