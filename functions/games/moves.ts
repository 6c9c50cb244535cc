import type { AnyMove } from "../../core/rules.ts";
import type { EventOf } from "../../core/table/entry.ts";
import { checkResend } from "../../core/table/resend.ts";
import { seatHeld, type Table } from "../../core/table/table.ts";
import { DAY } from "../../core/time.ts";
import { randomHex } from "../keys.ts";
import { Problem, problemOf } from "../problem.ts";
import type { Services } from "../services.ts";
import { LOST, untilWon } from "../store/contention.ts";
import { ROWS, sortable } from "../store/rows.ts";
import { seatOf } from "./access.ts";
import { load, tryCommit } from "./commit.ts";

const REFUSALS_KEPT = 30 * DAY;

/** For the audit. It is as secret as the seat's hand. */
export interface RefusedMove {
  at: number;
  seat: number;
  seen: number;
  /** The start of the move's JSON. */
  move: string;
  status: number;
  detail: string;
}

interface Sent {
  seq: number;
  move: Record<string, unknown>;
}

function eventOf(seat: number, { seq, move }: Sent): EventOf<"move"> {
  return { type: "move", seat, move: move as Sent["move"] & AnyMove, seen: seq, via: "hand" };
}

/** A remembered head saves the read, as the put fails if it is stale. Only a fresh read may refuse. */
async function tryRemembered(
  services: Services,
  id: string,
  account: string,
  sent: Sent,
): Promise<Table | typeof LOST> {
  const table = services.log.remembered(id);
  const seat = table ? seatHeld(table, account) : null;
  if (!table || seat === null) return LOST;
  return tryCommit(services, table, eventOf(seat, sent)).catch((error: unknown) => {
    if (error instanceof Problem) return LOST;
    throw error;
  });
}

async function tryFresh(services: Services, table: Table, event: EventOf<"move">): Promise<Table | typeof LOST> {
  const { wait } = table.seats[event.seat]!;
  if (event.seen >= (wait?.decision ?? table.seq)) return tryCommit(services, table, event);
  const refusal = await checkResend(services.log.steps(table.id, event.seen, 24), event);
  if (refusal) throw problemOf(refusal);
  return table;
}

/** Plays a person's move, or recognises one already played. Gives the table as it then stands. */
export async function submitMove(services: Services, id: string, account: string, sent: Sent): Promise<Table> {
  const quick = await tryRemembered(services, id, account, sent);
  if (quick !== LOST) return quick;
  return untilWon(async () => {
    const table = await load(services, id);
    const seat = seatOf(table, account);
    try {
      return await tryFresh(services, table, eventOf(seat, sent));
    } catch (error) {
      if (error instanceof Problem) await recordRefusal(services, id, seat, sent, error);
      throw error;
    }
  });
}

async function recordRefusal(
  services: Services,
  id: string,
  seat: number,
  sent: Sent,
  problem: Problem,
): Promise<void> {
  const at = services.now();
  const move = JSON.stringify(sent.move).slice(0, 300);
  const data = { at, seat, seen: sent.seq, move, status: problem.status, detail: problem.message.slice(0, 300) };
  await services.directory
    .put(ROWS.refusal(id, sortable(at) + randomHex(2)), { data, due: at + REFUSALS_KEPT }, null)
    .catch((error: unknown) => services.report(error, { game: id }));
}
