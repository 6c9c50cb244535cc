import { pick, type Random, shuffle } from "../../random.ts";
import type { Area } from "./atlas.ts";
import { ACTION_CARDS, type Card } from "./cards.ts";
import { NAMED, STATIONS, SUPPLIES } from "./map.ts";
import type { Route } from "./routes.ts";

export const MISSIONS = 10;
export const LAST_ROUND = 60;
export const STARTING_MONEY = 500;
export const LOAN = 300;
export const BRIBE = 200;
export const FRESH_START = 300;
export const ACTIONS = 3;
export const ROADBLOCKS = 3;
export const ROADBLOCKS_A_TURN = 2;

export const BOOTLEGGERS = [0, 2] as const;
export const POLICE = [1, 3] as const;

export type Move =
  | { type: "drive"; route: Route }
  | { type: "done" }
  | { type: "extra"; to: Area }
  | { type: "show"; seat: number }
  | { type: "bribe" }
  | { type: "jail" }
  | { type: "step"; to: Area }
  | { type: "raid"; to: Area }
  | { type: "block"; at: Area; from?: Area }
  | { type: "end" };

/** A bootlegger's turn. `outcome` is the area that the card moved them to, the seat shown a Witness card, or 0. */
export type Leg = readonly [route: Route, card: Card, outcome: number];

/** A finished police turn: the roadblocks left standing, and the areas where a bootlegger would have been caught. */
export type Patrol = readonly [blocks: readonly Area[], searched: readonly Area[]];

export type ClueKind =
  | ("bought" | "sold" | "tip")
  | ("spotted" | "caught" | "bribed" | "arrested" | "jailed")
  | ("repelled" | "warned" | "closed");

/** Something that everyone heard. A raid's clue has the officer's seat. `tip`, `caught` and `bribed` name no area. */
export type Clue = readonly [round: number, seat: number, kind: ClueKind, area: Area];

export interface Bootlegger {
  at: Area;
  money: number;
  /** The place of their mission's cards in the piles. */
  mission: number;
  /** The trades made on that mission, announced or not. */
  trades: number;
  /** By round; `null` for one spent in jail. */
  legs: (Leg | null)[];
  held: Card[];
  /** The cards face down in front of them. */
  spent: Card[];
  /** How many cards they have drawn since the deck was shuffled. */
  draws: number;
  due: "drive" | "card" | "plea" | null;
}

export interface Officer {
  at: Area;
  blocks: Area[];
  /** What is left of this turn. */
  actions: number;
  placements: number;
}

export interface Venue {
  area: Area;
  supplier: number;
  badge: boolean;
  /** The officers who lost a fight here. */
  repelled: readonly number[];
}

export interface State {
  round: number;
  phase: "bootleggers" | "police" | "catches" | "over";
  bootleggers: Bootlegger[];
  police: Officer[];
  /** Mission `n` has supply `n`, and destinations `n` and `n + 10`. The cards beyond those are out of the game. */
  supplies: readonly Area[];
  destinations: readonly Area[];
  /** The missions drawn so far: by whom, and how many of their trades have been announced. */
  missions: { seat: number; announced: number }[];
  deck: Card[];
  venues: Venue[];
  /** This round's searches, in order. */
  searches: (readonly [area: Area, seat: number])[];
  patrols: Patrol[];
  clues: Clue[];
}

export const SUPPLY_CARDS: readonly Area[] = SUPPLIES.flatMap((area) => [area, area, area]);

export const isBootlegger = (seat: number): boolean => seat % 2 === 0;
export const bootlegger = (state: State, seat: number): Bootlegger => state.bootleggers[seat >> 1]!;
export const officer = (state: State, seat: number): Officer => state.police[seat >> 1]!;
export const stationOf = (seat: number): Area => STATIONS[seat >> 1]!;

export function roadblocks({ police }: { police: readonly { blocks: readonly Area[] }[] }): Area[] {
  return police[0]!.blocks.concat(police[1]!.blocks);
}

/** Supply, intermediary station and final destination. */
export function stopsOf(state: State, mission: number): Area[] {
  return [state.supplies[mission]!, state.destinations[mission]!, state.destinations[mission + MISSIONS]!];
}

export function setup(_players: number, _options: unknown, random: Random): State {
  return {
    round: 1,
    phase: "bootleggers",
    bootleggers: BOOTLEGGERS.map((_, mission) => ({
      at: pick(NAMED, random),
      money: STARTING_MONEY,
      mission,
      trades: 0,
      legs: [],
      held: [],
      spent: [],
      draws: 0,
      due: "drive",
    })),
    police: POLICE.map((seat) => ({ at: stationOf(seat), blocks: [], actions: 0, placements: 0 })),
    supplies: shuffle([...SUPPLY_CARDS], random),
    destinations: shuffle([...NAMED], random),
    missions: BOOTLEGGERS.map((seat) => ({ seat, announced: 0 })),
    deck: shuffle([...ACTION_CARDS], random),
    venues: [],
    searches: [],
    patrols: [],
    clues: [],
  };
}

/** Shares only what is read-only, which play replaces rather than changes. */
export function copy(state: State): State {
  return {
    ...state,
    bootleggers: state.bootleggers.map((each) => ({
      ...each,
      legs: each.legs.slice(),
      held: each.held.slice(),
      spent: each.spent.slice(),
    })),
    police: state.police.map((each) => ({ ...each, blocks: each.blocks.slice() })),
    missions: state.missions.map((each) => ({ ...each })),
    deck: state.deck.slice(),
    venues: state.venues.map((each) => ({ ...each })),
    searches: state.searches.slice(),
    patrols: state.patrols.slice(),
    clues: state.clues.slice(),
  };
}

/** The card that a bootlegger has drawn and not yet acted on. */
export function drawnCard({ due, legs }: Pick<Bootlegger, "due" | "legs">): Card | null {
  return due === "card" ? legs.at(-1)![1] : null;
}

export function components(state: State): string[] {
  return [
    ...state.deck,
    ...state.bootleggers.flatMap((each) => [...each.held, ...each.spent, drawnCard(each) ?? []].flat()),
    ...state.supplies.map((area) => `supply-${area}`),
    ...state.destinations.map((area) => `destination-${area}`),
  ];
}
