import { clone } from "../../json.ts";
import { seatOf, type Viewer } from "../../rules.ts";
import type { Area } from "./atlas.ts";
import type { Card } from "./cards.ts";
import { type Glimpse, glimpsesOf } from "./clues.ts";
import { NOWHERE } from "./map.ts";
import { type Tally, tally, wasJailed } from "./round.ts";
import {
  BOOTLEGGERS,
  type Bootlegger,
  bootlegger,
  type Clue,
  type Leg,
  MISSIONS,
  type Officer,
  type Patrol,
  roadblocks,
  type State,
  stopsOf,
  type Venue,
} from "./state.ts";
import { wayOn } from "./trail.ts";

/** What only the bootlegger knows, until the game is over. */
export interface Secrets {
  at: Area;
  money: number;
  /** Supply, intermediary station and final destination. */
  stops: Area[];
  trades: number;
  held: Card[];
  legs: (Leg | null)[];
  /** The shortest way to the next of the stops. */
  way: Area[];
}

export interface BootleggerView {
  seat: number;
  due: Bootlegger["due"];
  /** The trades of the current mission that have been announced. */
  announced: number;
  /** The station where they are held, until they drive away; otherwise 0. */
  jail: Area;
  secrets: Secrets | null;
}

export interface View {
  seat: number | null;
  round: number;
  phase: State["phase"];
  missionsLeft: number;
  bootleggers: BootleggerView[];
  police: Officer[];
  venues: Venue[];
  /** The areas searched so far this round. */
  searched: Area[];
  patrols: Patrol[];
  clues: Clue[];
  glimpses: Glimpse[];
  tally: Tally;
}

function bootleggerView(state: State, seat: number, isOpen: boolean): BootleggerView {
  const runner = bootlegger(state, seat);
  const { at, money, trades, held, legs, due, mission } = runner;
  const stops = stopsOf(state, mission);
  const isJailed = legs.at(-1) === null || wasJailed(state, seat, state.round);
  const isUnderWay = state.phase !== "over" && !wasJailed(state, seat, state.round);
  const way = isOpen && isUnderWay ? wayOn(runner, stops, at, roadblocks(state)) : [];
  return {
    seat,
    due,
    announced: state.missions[mission]!.announced,
    jail: isJailed ? at : NOWHERE,
    secrets: isOpen ? { at, money, stops, trades, held: held.toSorted(), legs, way } : null,
  };
}

export function view(state: State, viewer: Viewer): View {
  const sight = state.phase === "over" ? "all" : viewer;
  return clone({
    seat: seatOf(viewer),
    round: state.round,
    phase: state.phase,
    missionsLeft: MISSIONS - state.missions.length,
    bootleggers: BOOTLEGGERS.map((seat) => bootleggerView(state, seat, sight === "all" || sight === seat)),
    police: state.police,
    venues: state.venues,
    searched: state.searches.map(([area]) => area),
    patrols: state.patrols,
    clues: state.clues,
    glimpses: glimpsesOf(state, sight),
    tally: tally(state),
  });
}
