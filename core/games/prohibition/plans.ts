import type { Prospect } from "../../rules.ts";
import { drives } from "./bootlegging.ts";
import { pleas } from "./play.ts";
import { pawnMoves } from "./policing.ts";
import { wasJailed } from "./round.ts";
import { ACTIONS, bootlegger, isBootlegger, LAST_ROUND, type Move, officer, type State } from "./state.ts";
import { isCarrying } from "./trail.ts";
import { moveLabel } from "./wording.ts";

export function occasion(state: State, seat: number): string {
  return `${state.round}-${isBootlegger(seat) ? bootlegger(state, seat).due : officer(state, seat).actions}`;
}

function prospect(occasion: string, label: string, moves: readonly Move[]): Prospect<Move> {
  return { occasion, label, choices: moves.map((move) => ({ move, label: moveLabel(move) })) };
}

export function foresee(state: State, seat: number): Prospect<Move>[] {
  const { round, phase } = state;
  if (!isBootlegger(seat)) {
    const next = phase === "bootleggers" ? round : round + 1;
    if (next > LAST_ROUND) return [];
    return [prospect(`${next}-${ACTIONS}`, `Your first action in round ${next}`, pawnMoves(state, seat))];
  }
  if (wasJailed(state, seat, round)) return [];
  const runner = bootlegger(state, seat);
  const prospects: Prospect<Move>[] = [];
  if (phase !== "catches" && isCarrying(runner))
    prospects.push(prospect(`${round}-plea`, `If you are caught in round ${round}`, pleas(state, seat)));
  // A finished mission is replaced when the round ends, so there is nowhere to plan for yet.
  if (round < LAST_ROUND && runner.trades < 3)
    prospects.push(prospect(`${round + 1}-drive`, `Your route in round ${round + 1}`, drives(state, seat)));
  return prospects;
}

/** A bootlegger's move never plays itself: its speed would tell the police that there was no choice. */
export function forced(): "never" {
  return "never";
}
