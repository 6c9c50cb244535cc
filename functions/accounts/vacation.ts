import { count } from "../../core/prose.ts";
import type { Span } from "../../core/table/table.ts";
import { DAY } from "../../core/time.ts";
import { Problem } from "../problem.ts";

/** In any year. A day begun counts whole. */
const ALLOWANCE = 30;

function lastYear(vacations: readonly Span[], now: number): Span[] {
  return vacations.filter(({ to }) => to > now - 365 * DAY);
}

export function vacationDaysLeft(vacations: readonly Span[], now: number): number {
  return lastYear(vacations, now).reduce((left, { from, to }) => left - Math.ceil((to - from) / DAY), ALLOWANCE);
}

export function vacationUntil(vacations: readonly Span[], now: number): number | null {
  return vacations.find(({ to }) => to > now)?.to ?? null;
}

/** Ends any vacation in progress, and starts one of `days`. */
export function withVacation(vacations: readonly Span[], days: number, now: number): Span[] {
  const past = lastYear(vacations, now)
    .map(({ from, to }) => ({ from, to: Math.min(to, now) }))
    .filter(({ from, to }) => to > from);
  const left = vacationDaysLeft(past, now);
  if (days > left) throw new Problem(422, `You have ${count(left, "day")} of vacation left, of ${ALLOWANCE} a year.`);
  return days > 0 ? [...past, { from: now, to: now + days * DAY }] : past;
}
