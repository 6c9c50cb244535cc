import { type Random, shuffle } from "../../random.ts";
import { CARD_NAMES, type Card, DECK } from "./cards.ts";
import { canSee, currentPick, dealtBefore, handSize, picks, type State, sortHand } from "./state.ts";

/** How many of each card lie at some places in `cards`. */
function tally(cards: readonly Card[], indexes: readonly number[]): number[] {
  const counts: number[] = Array(CARD_NAMES.length).fill(0);
  for (const index of indexes) counts[cards[index]!]!++;
  return counts;
}

/** Fills places with cards drawn at random from a tally. */
function fill(cards: Card[], indexes: readonly number[], counts: readonly number[], random: Random): void {
  const pool: Card[] = [];
  for (let card = 0; card < counts.length; card++) for (let n = counts[card]!; n > 0; n--) pool.push(card);
  shuffle(pool, random);
  for (let i = 0; i < indexes.length; i++) cards[indexes[i]!] = pool[i]!;
}

function mix(cards: Card[], indexes: readonly number[], random: Random): void {
  if (indexes.length > 1) fill(cards, indexes, tally(cards, indexes), random);
}

/**
 * Whoever has held a hand knows which cards were in it, though not who went on to pick which. So its hidden cards are
 * mixed only with each other, in one group for each time that the viewer held it. Returns the places of the rest.
 */
function mixSeenHands(state: State, viewer: number | null, random: Random): number[] {
  const unseen: number[] = [];
  const size = handSize(state);
  for (let round = 0; round <= state.round; round++) {
    const past = round < state.round;
    const reached = past ? picks(state) - 1 : currentPick(state);
    for (let hand = 0; hand < state.players; hand++) {
      let group = unseen;
      for (let slot = 0; slot < size; slot++) {
        const seat = (state.first + round + hand + slot) % state.players;
        if (seat === viewer && slot <= reached) {
          if (group !== unseen) mix(state.cards, group, random);
          group = [];
        }
        const shown = past ? slot < size - 1 : slot < state.rows[seat]!.length && canSee(state, viewer, { seat, slot });
        if (!shown) group.push(dealtBefore(state, round) + hand * size + slot);
      }
      if (group !== unseen) mix(state.cards, group, random);
    }
  }
  for (let index = dealtBefore(state, state.round + 1); index < state.cards.length; index++) unseen.push(index);
  return unseen;
}

/**
 * The first 60 of `cards` make a whole deck, and so do the last 60. Where the two overlap after a reshuffle, in the
 * hands dealt from the end of the old deck, a card must be missing from what the viewer has seen of both.
 */
function mixUnseen(cards: Card[], unseen: readonly number[], random: Random): void {
  const newDeck = cards.length - DECK.length;
  const before = unseen.filter((index) => index < newDeck);
  const overlap = unseen.filter((index) => index >= newDeck && index < DECK.length);
  const after = unseen.filter((index) => index >= DECK.length);
  const early = tally(cards, [...before, ...overlap]);
  const late = tally(cards, [...overlap, ...after]);
  const both = early.map((count, card) => Math.min(count, late[card]!));
  fill(cards, overlap, both, random);
  for (const index of overlap) {
    early[cards[index]!]!--;
    late[cards[index]!]!--;
  }
  fill(cards, before, early, random);
  fill(cards, after, late, random);
}

export function redeal(state: State, viewer: number | null, random: Random): void {
  mixUnseen(state.cards, mixSeenHands(state, viewer, random), random);
  const pick = currentPick(state);
  for (let hand = 0; hand < state.players; hand++) {
    const start = dealtBefore(state, state.round) + hand * handSize(state);
    const holder = (state.first + state.round + hand + pick) % state.players;
    sortHand(state.cards, start + state.rows[holder]!.length, start + handSize(state));
  }
}
