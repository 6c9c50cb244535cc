import { same } from "../../core/json.ts";
import type { AnyMove } from "../../core/rules.ts";
import { prospects } from "../../core/table/sight.ts";
import { rulesOf, type Table } from "../../core/table/table.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";

export interface Ranking {
  occasion: string;
  moves: AnyMove[];
}

/** What one player keeps privately at one game. */
export interface Desk {
  muted?: boolean;
  /** The id of the last message read. */
  readTo?: string;
  /** How many messages they have sent. */
  said?: number;
  nudgedAt?: number;
  plan?: { seq: number; rankings: Ranking[] };
}

/** `edit` gives `null` to change nothing. */
export async function editDesk(
  { directory }: Services,
  account: string,
  game: string,
  edit: (desk: Desk) => Desk | null,
): Promise<void> {
  await directory.change(ROWS.desk(account, game), (row) => {
    const change = edit(row?.data ?? {});
    return change && { data: { ...row?.data, ...change } };
  });
}

export function checkPlan(table: Table, seat: number, rankings: readonly Ranking[]): void {
  const foreseen = prospects(table, seat);
  for (const { occasion, moves } of rankings) {
    const prospect = foreseen.find((each) => each.occasion === occasion);
    if (!prospect)
      throw new Problem(409, "The game has moved on since you began this plan. Look again, and plan anew.");
    if (!moves.every((move) => prospect.choices.some((choice) => same(choice.move, move)))) {
      throw new Problem(422, `“${prospect.label}” has a move that is not among its choices.`);
    }
  }
}

export function livePlan(table: Table, seat: number, desk: Desk | undefined): Ranking[] {
  return desk?.plan && desk.plan.seq >= table.seats[seat]!.plansFrom ? desk.plan.rankings : [];
}

/** The first legal move that a seat ranked for the decision that it now faces. */
export function plannedMove(table: Table, seat: number, desk: Desk | undefined): AnyMove | undefined {
  const plan = livePlan(table, seat, desk);
  if (plan.length === 0) return undefined;
  const rules = rulesOf(table);
  const occasion = rules.occasion?.(table.state, seat);
  const legal = rules.legal(table.state, seat);
  return plan.find((each) => each.occasion === occasion)?.moves.find((move) => legal.some((each) => same(each, move)));
}
