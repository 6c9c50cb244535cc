import { count, who } from "../../prose.ts";
import type { Result, Tell } from "../../rules.ts";
import { spend } from "./bootlegging.ts";
import { announce } from "./clues.ts";
import { NOWHERE, nameOf } from "./map.ts";
import {
  ACTIONS,
  BOOTLEGGERS,
  BRIBE,
  bootlegger,
  FRESH_START,
  isBootlegger,
  LAST_ROUND,
  MISSIONS,
  ROADBLOCKS_A_TURN,
  roadblocks,
  type State,
  stationOf,
  stopsOf,
} from "./state.ts";
import { isCarrying } from "./trail.ts";

export function waitingFor({ bootleggers, police }: State): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < 4; seat++)
    if (isBootlegger(seat) ? bootleggers[seat >> 1]!.due : police[seat >> 1]!.actions > 0) seats.push(seat);
  return seats;
}

/** Opens the next phase for as long as nobody has a decision to make. */
export function advance(state: State, tell?: Tell): void {
  while (state.phase !== "over" && waitingFor(state).length === 0) {
    if (state.phase === "bootleggers") startPatrol(state);
    else if (state.phase === "police") endPatrol(state, tell);
    else endRound(state, tell);
  }
}

function startPatrol(state: State): void {
  state.phase = "police";
  for (const pawn of state.police) {
    pawn.actions = ACTIONS;
    pawn.placements = ROADBLOCKS_A_TURN;
  }
}

function endPatrol(state: State, tell?: Tell): void {
  state.phase = "catches";
  const searched = state.searches.map(([area]) => area);
  state.patrols.push([roadblocks(state), searched]);
  for (const seat of BOOTLEGGERS) announceTrades(state, seat, tell);
  for (const seat of BOOTLEGGERS) {
    const runner = bootlegger(state, seat);
    if (runner.legs.at(-1) === null || !searched.includes(runner.at)) continue;
    if (isCarrying(runner)) {
      runner.due = "plea";
      announce(state, seat, "caught", NOWHERE, tell);
    } else announce(state, seat, "spotted", runner.at, tell);
  }
}

function announceTrades(state: State, seat: number, tell?: Tell): void {
  const runner = bootlegger(state, seat);
  const mission = state.missions[runner.mission]!;
  for (; mission.announced < runner.trades; mission.announced++) {
    const area = stopsOf(state, runner.mission)[mission.announced]!;
    if (mission.announced > 0) state.venues.push({ area, supplier: seat, badge: false, repelled: [] });
    announce(state, seat, mission.announced === 0 ? "bought" : "sold", area, tell);
  }
}

export function bribe(state: State, seat: number, tell?: Tell): void {
  const runner = bootlegger(state, seat);
  runner.money -= BRIBE;
  runner.due = null;
  announce(state, seat, "bribed", NOWHERE, tell);
}

export function jail(state: State, seat: number, tell?: Tell): void {
  const runner = bootlegger(state, seat);
  const [, captor] = state.searches.find(([area]) => area === runner.at)!;
  announce(state, seat, "arrested", runner.at, tell);
  runner.at = stationOf(captor);
  announce(state, seat, "jailed", runner.at, tell);
  const stashed = spend(runner, "stash");
  runner.money = Math.max(FRESH_START, stashed ? runner.money : 0);
  runner.due = null;
  tell?.(`${who(seat)} ${stashed ? "used a stash, and " : ""}will leave jail with $${runner.money}.`, [seat]);
}

/** Whether a bootlegger was locked up at the end of the given round. */
export function wasJailed({ clues }: Pick<State, "clues">, seat: number, round: number): boolean {
  for (let index = clues.length - 1; index >= 0 && clues[index]![0] >= round; index--) {
    const [when, whom, kind] = clues[index]!;
    if (when === round && whom === seat && kind === "jailed") return true;
  }
  return false;
}

function drawMission(state: State, seat: number, tell?: Tell): void {
  const runner = bootlegger(state, seat);
  runner.mission = state.missions.push({ seat, announced: 0 }) - 1;
  runner.trades = 0;
  const left = MISSIONS - state.missions.length;
  tell?.(`${who(seat)} drew ${left > 0 ? `a new mission, leaving ${count(left, "mission")}` : "the last mission"}.`);
  if (!tell || left === 0) return;
  const [supply, first, second] = stopsOf(state, runner.mission).map(nameOf);
  tell(`${who(seat)} must buy at ${supply}, then sell at ${first} and at ${second}.`, [seat]);
}

function endRound(state: State, tell?: Tell): void {
  const jailed = BOOTLEGGERS.filter((seat) => wasJailed(state, seat, state.round));
  for (const seat of BOOTLEGGERS) {
    const isFree = jailed.includes(seat) || bootlegger(state, seat).trades === 3;
    if (isFree && state.missions.length < MISSIONS) drawMission(state, seat, tell);
  }
  state.searches = [];
  if (state.missions.length === MISSIONS || state.round === LAST_ROUND) {
    state.phase = "over";
    tell?.(`The game ended after round ${state.round}.`);
    return;
  }
  state.round++;
  state.phase = "bootleggers";
  tell?.(`Round ${state.round} began.`);
  for (const seat of BOOTLEGGERS) {
    if (jailed.includes(seat)) bootlegger(state, seat).legs.push(null);
    else bootlegger(state, seat).due = "drive";
  }
}

export interface Tally {
  bottles: number;
  badges: number;
  /** Destination cards still undrawn when the last round ended, which count for the police. */
  undrawn: number;
}

export function tally({ venues, phase, missions }: State): Tally {
  const badges = venues.filter((venue) => venue.badge).length;
  return { bottles: venues.length - badges, badges, undrawn: phase === "over" ? 2 * (MISSIONS - missions.length) : 0 };
}

export function result(state: State): Result | null {
  if (state.phase !== "over") return null;
  const { bottles, badges, undrawn } = tally(state);
  const scores = [bottles, badges + undrawn, bottles, badges + undrawn];
  return { winners: [0, 1, 2, 3].filter((seat) => scores[seat] === Math.max(...scores)), scores };
}
