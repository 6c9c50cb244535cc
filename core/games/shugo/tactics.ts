import type { Tactics } from "../../bots/tactics.ts";
import type { Random } from "../../random.ts";
import { CARDS, COLOURS, colourOf } from "./cards.ts";
import { evaluate, gain, promise, timeLeft } from "./outlook.ts";
import { takes } from "./play.ts";
import { neighbourOf, provinceColour, teamOf } from "./provinces.ts";
import { canSee, cardAt, type Move, type State } from "./state.ts";
import { mayRemove, places } from "./tokens.ts";

/** Two cards of one colour cannot both be placed in a row, so each extra one in a team's rows is a burden. */
const CROWDING = 0.15;
/** The chance that an opponent picks a card that is passed on. */
const DENIAL = 0.5;

/** By colour: the unused cards of a seat's team that it can see. */
function colourCounts(state: State, seat: number): number[] {
  const counts = COLOURS.map(() => 0);
  for (const take of takes(state, teamOf(seat)))
    if (canSee(state, seat, take)) counts[colourOf(cardAt(state, take))]!++;
  return counts;
}

/** A removal never hurts, and a bot's teammates can plan only with cards that they see. */
function isSensible(state: State, seat: number, move: Move): boolean {
  if (move.type === "draft") return move.face === "up";
  if (move.type !== "march" || move.remove) return true;
  return !mayRemove(state.tokens, move.to, teamOf(seat), cardAt(state, state.taken!));
}

function appeal(state: State, seat: number, move: Move, counts: readonly number[], time: number): number {
  const { tokens, daimyo } = state;
  const team = teamOf(seat);
  if (move.type === "draft") {
    const card = CARDS.get(move.card)!;
    const denied = DENIAL * promise(tokens, 1 - team, card, time);
    return promise(tokens, team, card, time) + denied - CROWDING * counts[colourOf(card)]!;
  }
  if (move.type === "take") {
    if (!canSee(state, seat, move)) return -0.1;
    const card = cardAt(state, move);
    const to = neighbourOf(daimyo[team]!, colourOf(card));
    const now = to === null || to === daimyo[1 - team] ? 0 : gain(tokens, to, team, card, time);
    return now - promise(tokens, team, card, time) + CROWDING * counts[colourOf(card)]!;
  }
  const card = cardAt(state, state.taken!);
  if (move.type === "march" && places(card, move.to)) return gain(tokens, move.to, team, card, time);
  return -CROWDING * counts[provinceColour(move.type === "march" ? move.to : daimyo[team]!)]!;
}

function policy(state: State, seat: number, legal: readonly Move[], random: Random): Move {
  const counts = colourCounts(state, seat);
  const time = timeLeft(state);
  const offset = random.below(legal.length);
  let best = legal[0]!;
  let most = -Infinity;
  for (let i = 0; i < legal.length; i++) {
    const move = legal[(i + offset) % legal.length]!;
    const value = isSensible(state, seat, move) ? appeal(state, seat, move, counts, time) : -Infinity;
    if (value > most) [best, most] = [move, value];
  }
  return best;
}

/** Leaves out all but one of the known twins in a team's rows, and idle marches when the card could gain something. */
function shortlist(state: State, seat: number, legal: readonly Move[]): Move[] {
  const moves = legal.filter((move) => isSensible(state, seat, move));
  if (state.taken) {
    const card = cardAt(state, state.taken);
    const placing = moves.filter(
      (move) =>
        move.type === "march" &&
        places(card, move.to) &&
        gain(state.tokens, move.to, teamOf(seat), card, timeLeft(state)) > 0.2,
    );
    return placing.length > 0 ? placing : moves;
  }
  const known = moves.map((move) => (move.type === "take" && canSee(state, seat, move) ? cardAt(state, move) : null));
  return moves.filter((_, index) => known[index] === null || known.indexOf(known[index]!) === index);
}

export const tactics: Tactics<State, Move> = {
  policy,
  shortlist,
  evaluate,
  isPublic: (_state, _seat, move) => move.type !== "draft" || move.face === "up",
  horizon: 32,
  effort: 0.4,
  trust: 0.15,
};
