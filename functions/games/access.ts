import { joinCode } from "../../core/table/chain.ts";
import { seatHeld, seatOffered, type Table } from "../../core/table/table.ts";
import { matches } from "../keys.ts";
import { Problem } from "../problem.ts";
import { notFound } from "./commit.ts";

export function holdsCode(table: Table, code: string | undefined): boolean {
  return code !== undefined && matches(joinCode(table), code);
}

/** The caller's seat, or `null` if they may only watch. Anyone else is told that there is no such game. */
export function viewerOf(table: Table, account: string, code?: string): number | null {
  const seat = seatHeld(table, account);
  if (seat !== null || table.spectators || seatOffered(table, account) !== null) return seat;
  if (!holdsCode(table, code)) throw notFound();
  if (table.status === "waiting") return null;
  throw new Problem(
    409,
    table.state === null ? "This table has closed." : "This table is full, and the game has begun.",
  );
}

export function seatOf(table: Table, account: string): number {
  const seat = viewerOf(table, account);
  if (seat === null) throw new Problem(403, "You have no seat at this table.");
  return seat;
}
