import { DateTime } from "luxon";
import { DAY, SECOND } from "../time.ts";
import type { Span, Table, Wait } from "./table.ts";

/** When a player is not to be disturbed, or hurried. */
export interface Schedule {
  timeZone: string;
  /** Local times, as `22:00`. They may span midnight. */
  quiet: { from: string; to: string } | null;
  vacations: Span[];
}

export const ALWAYS_THERE: Schedule = { timeZone: "UTC", quiet: null, vacations: [] };

/** A time of day on the local date `days` after that of `at`. A time that the clocks skip falls just after the gap. */
export function localTime(at: number, zone: string, time: string, days: number): number {
  const [hour, minute] = time.split(":").map(Number);
  const { year, month, day } = DateTime.fromMillis(at, { zone }).setZone("UTC", { keepLocalTime: true }).plus({ days });
  return DateTime.fromObject({ year, month, day, hour, minute }, { zone }).toMillis();
}

/** The quiet hours that hold at `at`, or else the next. */
function nextQuiet({ timeZone, quiet }: Schedule, at: number): Span[] {
  if (!quiet) return [];
  for (let days = 0; ; days++) {
    const to = localTime(at, timeZone, quiet.to, days);
    if (to > at) return [{ from: localTime(at, timeZone, quiet.from, quiet.from < quiet.to ? days : days - 1), to }];
  }
}

/** The instant at which a clock started at `from` has run for `budget`, and is running. */
function reaches(schedule: Schedule, pauses: readonly Span[], from: number, budget: number): number {
  let [at, left] = [from, budget];
  for (;;) {
    const stops = [...pauses, ...schedule.vacations, ...nextQuiet(schedule, at)].filter(({ to }) => to > at);
    const stop = stops.sort((a, b) => a.from - b.from)[0];
    if (!stop || at + left < stop.from) return at + left;
    left -= Math.max(0, stop.from - at);
    at = stop.to;
  }
}

/** The first instant from `at` on at which the player may be sent a notice. */
export function reachable(schedule: Schedule, at: number): number {
  return reaches(schedule, [], at, 0);
}

export interface Timing {
  reminder: number;
  deadline: number;
}

/** The reminder comes when a quarter of the turn's time is left, or a day if that is less. */
export function timing(table: Table, wait: Wait, schedule: Schedule): Timing | null {
  if (table.turnSeconds === null) return null;
  const allowed = table.turnSeconds * SECOND;
  const warning = Math.min(allowed / 4, DAY);
  const stops = [...table.pauses, ...(wait.stops ?? [])];
  const reminder = reaches(schedule, stops, wait.at, allowed + wait.extra - warning);
  return { reminder, deadline: reaches(schedule, stops, reminder, warning) };
}
