import { who } from "../../prose.ts";
import type { Random } from "../../random.ts";
import type { Outcome, Result, Tell } from "../../rules.ts";
import { CARDS } from "./cards.ts";
import { earningsOf } from "./income.ts";
import { type Move, movesOf, place } from "./moves.ts";
import { spellEvent, spellMove } from "./narration.ts";
import { NUMBERS } from "./numbers.ts";
import { colonyCount, copyPosition, SEATS } from "./position.ts";
import { resolve } from "./resolution.ts";
import { refill, type State } from "./state.ts";

export function legal({ position, hands }: State, seat: number): Move[] {
  return movesOf(position, seat, hands[seat]!);
}

export function play(state: State, seat: number, move: Move, random: Random, tell?: Tell): Outcome {
  const hand = state.hands[seat]!;
  if ("card" in move) hand.splice(hand.indexOf(CARDS.get(move.card)!), 1);
  place(state.position, seat, move);
  tell?.(spellMove(seat, move));
  for (let step = 1; step <= SEATS.length; step++) {
    state.toPlay = (seat + step) % SEATS.length;
    if (state.position.workers[state.toPlay]! > 0) return state.toPlay === seat ? "continues" : "ends";
  }
  finishTurn(state, random, tell);
  return "ends";
}

function finishTurn(state: State, random: Random, tell?: Tell): void {
  const { position } = state;
  state.previous = copyPosition(position);
  tell?.(`Turn ${state.turn} was resolved.`);
  resolve(position, tell && ((event) => tell(spellEvent(event))));
  state.ledger = [...state.ledger, SEATS.map((seat) => earningsOf(position, seat, position.pairing))];
  for (const { card } of position.placements.splice(0)) state.discards.push(card);
  position.switchers = [];
  state.toPlay = null;
  if (state.turn === NUMBERS.turns) return;
  state.turn++;
  state.first = (state.first + 1) % SEATS.length;
  state.toPlay = state.first;
  position.workers.fill(NUMBERS.workers);
  refill(state, random);
  tell?.(`Hands were refilled for turn ${state.turn}, and ${who(state.first)} became the first player.`);
}

export function result({ toPlay, position }: State): Result | null {
  if (toPlay !== null) return null;
  const scores = position.corporations.map(({ points }) => points);
  const colonies = SEATS.map((seat) => colonyCount(position, seat));
  const credits = position.corporations.map(({ credits }) => credits);
  let winners = [...SEATS];
  for (const measure of [scores, colonies, credits]) {
    const best = Math.max(...winners.map((seat) => measure[seat]!));
    winners = winners.filter((seat) => measure[seat] === best);
  }
  return { winners, scores };
}
