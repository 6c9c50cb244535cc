import { who } from "../../prose.ts";
import type { Random } from "../../random.ts";
import type { Tell } from "../../rules.ts";
import type { Area } from "./atlas.ts";
import { spend } from "./bootlegging.ts";
import { take } from "./cards.ts";
import { announce } from "./clues.ts";
import { AREAS, byArea, chokepoints, NOWHERE, NUMBERED, nameOf, ROADS } from "./map.ts";
import { bootlegger, type Move, officer, ROADBLOCKS, roadblocks, type State, type Venue } from "./state.ts";

const DIE = ["bottle", "bottle", "bottle", "bottle", "badge", "badge"] as const;

/** By the area that the roadblock leaves, if any, then the area that it goes to. */
const blocksFrom = byArea((from) =>
  [NOWHERE, ...NUMBERED].map((at): Move => (from ? { type: "block", at, from } : { type: "block", at })),
);
const STEPS = [NOWHERE, ...AREAS].map((to): Move => ({ type: "step", to }));
const END: Move = { type: "end" };

export function venueAt(state: State, area: Area): Venue | undefined {
  return state.venues.find((venue) => venue.area === area);
}

export function wasWarnedThisTurn({ clues, round }: State, seat: number, area: Area): boolean {
  for (let index = clues.length - 1; clues[index]?.[0] === round; index--) {
    const [, raider, kind, place] = clues[index]!;
    if (raider === seat && kind === "warned" && place === area) return true;
  }
  return false;
}

export function mayRaid(state: State, seat: number, venue: Venue | undefined): boolean {
  return !!venue && !venue.badge && !venue.repelled.includes(seat) && !wasWarnedThisTurn(state, seat, venue.area);
}

export function pawnMoves(state: State, seat: number): Move[] {
  const moves: Move[] = [];
  for (const to of ROADS[officer(state, seat).at]!) {
    if (mayRaid(state, seat, venueAt(state, to))) moves.push({ type: "raid", to });
    moves.push(STEPS[to]!);
  }
  moves.push(END);
  return moves;
}

export function policeMoves(state: State, seat: number): Move[] {
  const moves = pawnMoves(state, seat);
  const { blocks, placements } = officer(state, seat);
  if (placements === 0) return moves;
  const standing = roadblocks(state);
  for (const from of blocks.length < ROADBLOCKS ? [NOWHERE, ...blocks] : blocks) {
    const barred = chokepoints(standing.filter((area) => area !== from));
    for (const area of standing) barred.add(area);
    for (const pawn of state.police) barred.add(pawn.at);
    for (const at of NUMBERED) if (!barred.has(at)) moves.push(blocksFrom(from)[at]!);
  }
  return moves;
}

function raid(state: State, seat: number, venue: Venue, random: Random, tell?: Tell): void {
  if (spend(bootlegger(state, venue.supplier), "informant")) {
    announce(state, seat, "warned", venue.area, tell);
    return;
  }
  venue.badge = DIE[random.below(DIE.length)] === "badge";
  if (!venue.badge) venue.repelled = [...venue.repelled, seat];
  announce(state, seat, venue.badge ? "closed" : "repelled", venue.area, tell);
}

export function patrol(state: State, seat: number, move: Move, random: Random, tell?: Tell): void {
  const pawn = officer(state, seat);
  pawn.actions = move.type === "end" ? 0 : pawn.actions - 1;
  if (move.type === "block") {
    if (move.from) take(pawn.blocks, move.from);
    pawn.blocks.push(move.at);
    pawn.placements--;
    state.searches.push([move.at, seat]);
    const verb = move.from ? `moved a roadblock from ${nameOf(move.from)} to` : "put a roadblock on";
    tell?.(`${who(seat)} ${verb} ${nameOf(move.at)}.`);
  } else if (move.type === "step" || move.type === "raid") {
    pawn.at = move.to;
    if (move.type === "raid") raid(state, seat, venueAt(state, move.to)!, random, tell);
    else if (pawn.actions > 0) tell?.(`${who(seat)} drove to ${nameOf(move.to)}.`);
  }
  if (pawn.actions > 0) return;
  pawn.placements = 0;
  state.searches.push([pawn.at, seat]);
  tell?.(`${who(seat)} ${move.type === "step" ? "drove to" : "ended the turn at"} ${nameOf(pawn.at)}.`);
}
