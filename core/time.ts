import { count } from "./prose.ts";

export const SECOND = 1000;
export const MINUTE: number = 60 * SECOND;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;

/** A length of time in its largest fitting unit: "3 days", "36 hours". */
export function duration(milliseconds: number): string {
  if (milliseconds >= 2 * DAY || milliseconds === DAY) return count(Math.round(milliseconds / DAY), "day");
  if (milliseconds >= HOUR) return count(Math.round(milliseconds / HOUR), "hour");
  if (milliseconds >= MINUTE) return count(Math.round(milliseconds / MINUTE), "minute");
  return count(Math.round(milliseconds / SECOND), "second");
}

/** The UTC date of an instant, as `2027-01-31`. */
export function dayOf(at: number): string {
  return new Date(at).toISOString().slice(0, 10);
}
