import type { Random } from "../../random.ts";
import type { Outcome, Result, Tell } from "../../rules.ts";
import { CARD_NAMES, CARDS, type Card } from "./cards.ts";
import { tellDeal, tellDraft, tellMarch, tellRoundEnd, tellTake } from "./narration.ts";
import { NEIGHBOURS, PROVINCES, teamOf } from "./provinces.ts";
import {
  cardAt,
  type Draft,
  deal,
  FACES,
  handOf,
  type March,
  type Move,
  phaseLength,
  phaseOf,
  pickIndex,
  ROUNDS,
  type State,
  type Take,
} from "./state.ts";
import { arrive, mayRemove, scores } from "./tokens.ts";

// Every move there is, so that listing moves builds no objects.
const DRAFTS = CARD_NAMES.map((card) => FACES.map((face): Draft => ({ type: "draft", card, face })));
const TAKES = Array.from({ length: 6 }, (_, seat) =>
  Array.from({ length: 5 }, (_, slot): Take => ({ type: "take", seat, slot })),
);
const MARCHES = PROVINCES.map((_, to) => [false, true].map((remove): March => ({ type: "march", to, remove })));
export const STAY: Move = { type: "stay" };

/** Both ways to pick each different card of a sorted hand. */
export function drafts(hand: readonly Card[]): Draft[] {
  const moves: Draft[] = [];
  for (let i = 0; i < hand.length; i++) {
    if (i === 0 || hand[i] !== hand[i - 1]) moves.push(DRAFTS[hand[i]!]![0]!, DRAFTS[hand[i]!]![1]!);
  }
  return moves;
}

/** Cards are named by where they lie, so the list says nothing about a face-down one. */
export function takes({ rows }: State, team: number): Take[] {
  const moves: Take[] = [];
  for (let seat = team; seat < rows.length; seat += 2) {
    const row = rows[seat]!;
    for (let slot = 0; slot < row.length; slot++) if (row[slot] !== "used") moves.push(TAKES[seat]![slot]!);
  }
  return moves;
}

export function march(to: number, remove: boolean): March {
  return MARCHES[to]![remove ? 1 : 0]!;
}

function marches({ daimyo, tokens }: State, team: number, card: Card): Move[] {
  const moves: Move[] = [];
  for (const to of NEIGHBOURS[daimyo[team]!]!) {
    if (to === daimyo[1 - team]) continue;
    moves.push(march(to, false));
    if (mayRemove(tokens, to, team, card)) moves.push(march(to, true));
  }
  moves.push(STAY);
  return moves;
}

export function legal(state: State, seat: number): Move[] {
  if (state.taken) return marches(state, teamOf(seat), cardAt(state, state.taken));
  return phaseOf(state) === "draft" ? drafts(handOf(state, seat)) : takes(state, teamOf(seat));
}

function draft(state: State, seat: number, move: Draft, tell?: Tell): Outcome {
  const { cards } = state;
  const row = state.rows[seat]!;
  const card = CARDS.get(move.card)!;
  const front = pickIndex(state, seat, row.length);
  for (let index = cards.indexOf(card, front); index > front; index--) cards[index] = cards[index - 1]!;
  cards[front] = card;
  row.push(move.face);
  state.turn++;
  if (tell) tellDraft(state, seat, move, tell);
  return "ends";
}

function take(state: State, seat: number, move: Take, tell?: Tell): Outcome {
  const row = state.rows[move.seat]!;
  const wasDown = row[move.slot] === "down";
  if (tell) tellTake(state, seat, move, tell);
  row[move.slot] = "used";
  state.taken = TAKES[move.seat]![move.slot]!;
  return wasDown ? "reveals" : "continues";
}

export function play(state: State, seat: number, move: Move, random: Random, tell?: Tell): Outcome {
  if (move.type === "draft") return draft(state, seat, move, tell);
  if (move.type === "take") return take(state, seat, move, tell);
  const team = teamOf(seat);
  const card = cardAt(state, state.taken!);
  if (tell) tellMarch(state, seat, card, move.type === "march" ? move : null, tell);
  state.cameFrom[team] = state.daimyo[team]!;
  if (move.type === "march") {
    state.daimyo[team] = move.to;
    arrive(state.tokens, move.to, team, card, move.remove);
  }
  state.taken = null;
  if (++state.turn === 2 * phaseLength(state)) finishRound(state, random, tell);
  return "ends";
}

function finishRound(state: State, random: Random, tell?: Tell): void {
  if (tell) tellRoundEnd(state, tell);
  if (state.round === ROUNDS - 1) return;
  state.round++;
  const reshuffled = deal(state, random);
  if (tell) tellDeal(state, reshuffled, tell);
}

export function result(state: State): Result | null {
  if (phaseOf(state) !== "over") return null;
  const points = scores(state.tokens);
  const seats = [...state.rows.keys()];
  return {
    winners: seats.filter((seat) => points[teamOf(seat)] === Math.max(...points)),
    scores: seats.map((seat) => points[teamOf(seat)]!),
  };
}
