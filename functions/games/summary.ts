import { hasWon } from "../../core/rules.ts";
import { isOver, type Seat, type Status, seatOffered, type Table, waitingFor } from "../../core/table/table.ts";
import type { Services } from "../services.ts";
import type { Draft } from "../store/directory.ts";
import { ROWS, sortable } from "../store/rows.ts";

/** The public facts of a game as of `seq`, for lists. Its row also carries the game's one timer. */
export interface Summary extends Pick<Table, "id" | "seq" | "at" | "rules" | "status" | "createdAt" | "result"> {
  seats: (Pick<Seat, "kind" | "account" | "standIn"> & { heir: string | null })[];
  /** Changes whenever someone's standing may have. */
  lineup: number;
  waitingFor: number[];
  /** By seat: the turn being timed, and its deadline. */
  deadlines: ({ turn: number; at: number } | null)[];
}

export type Standing = "active" | "over" | "gone";

/** Puts a game on an account's list. It changes only with the account's standing, never with a move. */
export interface Membership {
  seq: number;
  standing: Standing;
  rules: string;
  /** `null` unless the account had a seat in a game that finished. */
  won: boolean | null;
}

export function summarize(table: Table, deadlines: Summary["deadlines"] = []): Summary {
  const { id, seq, at, rules, status, createdAt, result, lineup } = table;
  const seats = table.seats.map(({ kind, account, standIn, heir }, seat) => ({
    kind,
    account,
    standIn,
    heir: heir && seatOffered(table, heir.account) === seat ? heir.account : null,
  }));
  return { id, seq, at, rules, status, createdAt, result, seats, lineup, waitingFor: waitingFor(table), deadlines };
}

/** The list of all games of one status and kind, ranked by their last entry. */
export function gamesList(status: Status, rules: string): string {
  return `games#${status}#${rules}`;
}

export function accountList(account: string, standing: Standing): string {
  return `${standing}#${account}`;
}

export function summaryRow(data: Summary, due: number | undefined): Draft<Summary> {
  return { data, due, listed: { list: gamesList(data.status, data.rules), rank: sortable(data.at) + data.id } };
}

export function membersOf({ seats }: Summary): string[] {
  return seats.flatMap(({ account, heir }) => [account, heir]).filter((account) => account !== null);
}

export function standingOf(summary: Summary, account: string): Standing {
  if (!membersOf(summary).includes(account)) return "gone";
  if (!isOver(summary)) return "active";
  return summary.seats.some((seat) => seat.kind === "person" && seat.account === account) ? "over" : "gone";
}

function membershipRow(summary: Summary, account: string): Draft<Membership> {
  const { id, seq, at, rules, result, seats } = summary;
  const standing = standingOf(summary, account);
  const seat = seats.findIndex((each) => each.account === account);
  const won = result && seat >= 0 ? hasWon(result, seat) && seats[seat]!.standIn !== "resigned" : null;
  return {
    data: { seq, standing, rules, won },
    listed: { list: accountList(account, standing), rank: sortable(at) + id },
  };
}

export async function writeMemberships(
  { directory }: Services,
  summary: Summary,
  accounts: readonly string[],
  rebuild = false,
): Promise<void> {
  const keys = accounts.map((account) => ROWS.membership(account, summary.id));
  const found = await directory.getMany(keys);
  const writing = keys.map((key, index) =>
    directory.change(
      key,
      (row) => (row && row.data.seq >= summary.seq && !rebuild ? null : membershipRow(summary, accounts[index]!)),
      found,
    ),
  );
  await Promise.all(writing);
}
