import type { Random } from "../../random.ts";
import type { Outcome, Tell } from "../../rules.ts";
import { actOnCard, cardMoves, drive, drives } from "./bootlegging.ts";
import { patrol, policeMoves } from "./policing.ts";
import { advance, bribe, jail } from "./round.ts";
import { BRIBE, bootlegger, isBootlegger, type Move, officer, type State } from "./state.ts";

export function pleas(state: State, seat: number): Move[] {
  return bootlegger(state, seat).money >= BRIBE ? [{ type: "bribe" }, { type: "jail" }] : [{ type: "jail" }];
}

export function legal(state: State, seat: number): readonly Move[] {
  if (!isBootlegger(seat)) return policeMoves(state, seat);
  const { due } = bootlegger(state, seat);
  if (due === "drive") return drives(state, seat);
  return due === "card" ? cardMoves(state, seat) : pleas(state, seat);
}

export function play(state: State, seat: number, move: Move, random: Random, tell?: Tell): Outcome {
  if (move.type === "drive") {
    drive(state, seat, move.route, random, tell);
    return "reveals";
  }
  if (move.type === "bribe") bribe(state, seat, tell);
  else if (move.type === "jail") jail(state, seat, tell);
  else if (isBootlegger(seat)) actOnCard(state, seat, move, tell);
  else {
    patrol(state, seat, move, random, tell);
    if (officer(state, seat).actions > 0) return move.type === "raid" ? "reveals" : "continues";
  }
  advance(state, tell);
  return "ends";
}
