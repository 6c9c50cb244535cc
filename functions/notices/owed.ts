import { LOBBY_LIFE } from "../../core/table/lobby.ts";
import { isPresent, type Seat, seatOffered, type Table } from "../../core/table/table.ts";
import { DAY } from "../../core/time.ts";
import type { NoticeKind, Topic } from "./notice.ts";

const INVITATION_REMINDER = 3 * DAY;
const CLOSING_WARNING: number = 3 * DAY;

/** A notice to a person that the table calls for now, or will if nothing changes. */
export interface Owed extends Topic {
  account: string;
  seat: number;
  /** The earliest time for it, as far as the log tells. */
  from: number;
}

function owedToSeat(table: Table, seat: Seat, index: number): Owed[] {
  const owed: Owed[] = [];
  const owe = (kind: NoticeKind, account: string, seq: number, from: number) =>
    owed.push({ kind, account, seat: index, seq, from });
  const guest = seat.kind === "invited" ? { ...seat.since, account: seat.account! } : seat.heir;
  if (guest && seatOffered(table, guest.account) === index) {
    owe("invite", guest.account, guest.seq, guest.at);
    owe("inviteReminder", guest.account, guest.seq, guest.at + INVITATION_REMINDER);
  }
  if (seat.kind !== "person" || seat.standIn === "resigned") return owed;
  const account = seat.account!;
  if (table.status === "waiting") owe("closing", account, 0, table.createdAt + LOBBY_LIFE - CLOSING_WARNING);
  if (table.end && !(table.ending === "cancelled" && account === table.host))
    owe("over", account, table.end.seq, table.end.at);
  const { timedOut } = seat;
  // A move that plays itself clears `missed`, yet does not show that its player is back.
  if (!table.end && timedOut && (seat.missed > 0 || seat.activeAt < timedOut.at))
    owe("timeout", account, timedOut.seq, timedOut.at);
  if (seat.wait && isPresent(seat)) {
    for (const kind of ["push", "turn", "reminder", "nudge"] as const) owe(kind, account, seat.wait.turn, seat.wait.at);
  }
  return owed;
}

/** By seat, in the order to try them. A notice that drops out of this list, as when its turn ends, is never sent. */
export function owedNotices(table: Table): Owed[][] {
  return table.seats.map((seat, index) => owedToSeat(table, seat, index));
}

/** The table's webhook hears of each new turn for a person, and of the end. */
export function webhookTopic(table: Table): Topic | null {
  const turns = table.seats.flatMap((seat) => (seat.wait && isPresent(seat) ? seat.wait.turn : []));
  const seq = table.end?.seq ?? Math.max(...turns);
  return seq >= 0 ? { kind: "webhook", account: null, seq } : null;
}
