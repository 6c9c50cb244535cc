import type { Prospect } from "../../rules.ts";
import { CARD_NAMES, type Card, characterOf, colourOf, FARMER, title } from "./cards.ts";
import { drafts, march, STAY, takes } from "./play.ts";
import { NEIGHBOURS, provincesOf, teamOf } from "./provinces.ts";
import {
  ascending,
  canSee,
  cardAt,
  currentPick,
  handOf,
  leftAfter,
  type Move,
  phaseLength,
  type State,
  toMove,
} from "./state.ts";
import { places } from "./tokens.ts";
import { view } from "./view.ts";
import { label, labelDraft, labelMarch } from "./wording.ts";

/** A march is named for its card, so that a plan made for one card never moves with another. */
function occasionOf({ round }: State, turn: number, card: Card | null): string {
  return `${round + 1}-${turn + 1}${card === null ? "" : `-${CARD_NAMES[card]}`}`;
}

export function occasion(state: State): string {
  return occasionOf(state, state.turn, state.taken && cardAt(state, state.taken));
}

/** What may be left of the first hand that a seat held, which comes back to it in a game of four. */
function returning(state: State, seat: number): Card[] {
  const cards = leftAfter(state, seat, 0);
  for (let slot = 1; slot < state.players; slot++) {
    const holder = (seat + slot) % state.players;
    if (state.rows[holder]![slot] === "up") cards.splice(cards.indexOf(cardAt(state, { seat: holder, slot })), 1);
  }
  return cards;
}

function foreseeDraft(state: State, seat: number, turn: number): Prospect<Move>[] {
  const pick = Math.floor(turn / state.players);
  const holds = pick === currentPick(state);
  if (!holds && pick !== state.players) return [];
  const moves = drafts(holds ? handOf(state, seat) : returning(state, seat));
  return [
    {
      occasion: occasionOf(state, turn, null),
      label: holds ? "When it is your turn to pick from this hand" : "When your first hand comes back to you",
      choices: moves.map((move) => ({ move, label: labelDraft(move) })),
    },
  ];
}

/** While a teammate has yet to move the Daimyo, only the provinces where the card places a token can be judged. */
function foreseeMarch(state: State, team: number, turn: number, card: Card): Prospect<Move> {
  const settled = turn - Math.max(state.turn, phaseLength(state)) < 2;
  const provinces = settled ? NEIGHBOURS[state.daimyo[team]!]! : provincesOf(colourOf(card));
  const name = CARD_NAMES[card]!;
  const moves = provinces.flatMap((to) =>
    places(card, to) && characterOf(card) !== FARMER ? [march(to, true), march(to, false)] : [march(to, false)],
  );
  return {
    occasion: occasionOf(state, turn, card),
    label: `If you take the ${title(name)}`,
    choices: [...moves.map((move) => ({ move, label: labelMarch(name, move) })), { move: STAY, label: "Stay" }],
  };
}

function foreseeExecution(state: State, seat: number, turn: number): Prospect<Move>[] {
  const seen = view(state, seat);
  const moves = takes(state, teamOf(seat));
  const known = new Set(moves.filter((move) => canSee(state, seat, move)).map((move) => cardAt(state, move)));
  return [
    {
      occasion: occasionOf(state, turn, null),
      label: "When it is your turn to take a card",
      choices: moves.map((move) => ({ move, label: label(seen, move) })),
    },
    ...[...known].sort(ascending).map((card) => foreseeMarch(state, teamOf(seat), turn, card)),
  ];
}

export function foresee(state: State, seat: number): Prospect<Move>[] {
  const turn = state.turn + ((seat - toMove(state) + state.players) % state.players);
  if (turn < phaseLength(state)) return foreseeDraft(state, seat, turn);
  return turn < 2 * phaseLength(state) ? foreseeExecution(state, seat, turn) : [];
}
