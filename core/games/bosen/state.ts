import type { Random } from "../../random.ts";
import { type Card, type CardName, COPIES, type Discipline, nameOf, sorted, spread } from "./cards.ts";
import { HEXES, type Hex, has, STRONGHOLDS } from "./map.ts";

export const LAST_ROUND = 60;
export const HAND_SIZE = 3;

export type Action =
  | { readonly type: "found" | "recruit" | "levy" | "remove"; readonly hex: string }
  | { readonly type: "war"; readonly from: string; readonly to: string }
  | { readonly type: "appoint"; readonly seat: number };

export interface Deal {
  readonly type: "deal";
  readonly to: number;
  readonly cards: readonly [CardName, CardName];
}

export type Move =
  | Action
  | Deal
  | { readonly type: "vote"; readonly seat: number }
  | { readonly type: "play" | "give"; readonly card: CardName };

export type Phase = "vote" | "found" | "play" | "act" | "give" | "deal" | "over";

/** Something that one seat must do in the open. */
export interface Task {
  readonly seat: number;
  readonly type: Action["type"] | "tribute";
}

export interface Deed {
  readonly seat: number;
  readonly action: Action;
}

export interface Reveal {
  readonly round: number;
  /** By seat. */
  readonly cards: readonly Card[];
  /** By clan, as they were at the reveal. */
  readonly daimyo: readonly number[];
  readonly disciplines: readonly (Discipline | null)[];
  readonly dominant: number | null;
}

/** Whatever is `readonly` here is replaced and never changed, so that copies can share it. */
export interface Player {
  /** Sorted. A sealed card stays here until the seals are opened. */
  hand: readonly Card[];
  /** A seat in the vote, otherwise a card. */
  sealed: number | null;
  /** While the Daimyo deal: the card that this player gave, and the two set aside for them. */
  gift: Card | null;
  parcel: readonly Card[];
  /** Until the reveal: the two cards that came from the last deal. */
  dealt: readonly Card[];
  /** The cards that the clan's last dealer can be sure are still in this hand. */
  known: readonly Card[];
}

export interface Clan {
  daimyo: number | null;
  /** The set of hexes that it owns. */
  land: number;
  /** Extra Bushido draws earned this round. */
  bonus: number;
  /** The cards drawn into the Bushido hand. */
  drawn: readonly Card[];
  /** Who dealt last, and what they had left over. */
  dealer: number | null;
  spare: readonly Card[];
}

export interface State {
  round: number;
  phase: Phase;
  players: Player[];
  clans: Clan[];
  /** By hex. */
  units: number[];
  /** How many of each card. Drawing one at random is the same as shuffling and taking the top one. */
  deck: number[];
  /** The first is being waited for. */
  tasks: readonly Task[];
  /** By seat, once opened. */
  votes: readonly number[];
  /** The latest few, newest first. */
  reveals: readonly Reveal[];
  /** What has been done since the latest reveal. */
  deeds: readonly Deed[];
}

export function setup(count: number): State {
  const player = (): Player => ({ hand: [], sealed: null, gift: null, parcel: [], dealt: [], known: [] });
  const clan = (): Clan => ({ daimyo: null, land: 0, bonus: 0, drawn: [], dealer: null, spare: [] });
  return {
    round: 1,
    phase: "vote",
    players: Array.from({ length: count }, player),
    clans: [clan(), clan()],
    units: HEXES.map(() => 0),
    deck: [...COPIES],
    tasks: [],
    votes: [],
    reveals: [],
    deeds: [],
  };
}

export function copy(state: State): State {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player })),
    clans: state.clans.map((clan) => ({ ...clan })),
    units: state.units.slice(),
    deck: state.deck.slice(),
  };
}

/** The deck cannot run out: eight players leave 26 cards in it, and a round draws at most 16. */
export function draw(deck: number[], count: number, random: Random): Card[] {
  const cards: Card[] = [];
  let size = 0;
  for (const copies of deck) size += copies;
  while (cards.length < count) {
    let card = 0;
    for (let place = random.below(size--); place >= deck[card]!; card++) place -= deck[card]!;
    deck[card]!--;
    cards.push(card);
  }
  return sorted(cards);
}

export function strongholdsOf(state: State, clan: number): Hex[] {
  const { land } = state.clans[clan]!;
  return STRONGHOLDS.filter((hex) => has(land, hex));
}

export function ownerOf({ clans }: State, hex: Hex): number | null {
  if (has(clans[0]!.land, hex)) return 0;
  return has(clans[1]!.land, hex) ? 1 : null;
}

/** The cards revealed this round, which return to the deck only when it ends. */
export function discards({ reveals, round }: State): readonly Card[] {
  return reveals[0]?.round === round ? reveals[0].cards : [];
}

export function components(state: State): string[] {
  return [
    ...spread(state.deck),
    ...state.players.flatMap(({ hand, gift }) => (gift === null ? hand : [...hand, gift])),
    ...state.clans.flatMap(({ drawn }) => drawn),
    ...discards(state),
  ].map(nameOf);
}
