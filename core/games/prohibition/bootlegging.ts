import { count, who } from "../../prose.ts";
import { type Random, shuffle } from "../../random.ts";
import type { Tell } from "../../rules.ts";
import type { Area } from "./atlas.ts";
import { type Card, cardTitle, cashOf, isHeld, take } from "./cards.ts";
import { byArea, NOWHERE, nameOf, ROADS } from "./map.ts";
import { dealText, routeText } from "./phrases.ts";
import { type Route, routesFrom, tipsFor } from "./routes.ts";
import { type Bootlegger, bootlegger, drawnCard, type Move, POLICE, roadblocks, type State, stopsOf } from "./state.ts";
import { sentTo, stepsBack, visit } from "./trail.ts";

const drivesFrom = byArea((area) => routesFrom(area).map((route) => ({ type: "drive" as const, route })));
const DONE: Move = { type: "done" };
const SHOWS = POLICE.map((seat): Move => ({ type: "show", seat }));

/** Where the next route may begin: where they stand or, after a round in jail, beside the station. */
export function startsOf(runner: Bootlegger, blocks: readonly Area[]): readonly Area[] {
  return runner.legs.at(-1) === null ? ROADS[runner.at]!.filter((area) => !blocks.includes(area)) : [runner.at];
}

export function tipsHeld({ held }: Bootlegger): number {
  return held.filter((card) => card === "tip").length;
}

export function drives(state: State, seat: number): Move[] {
  const runner = bootlegger(state, seat);
  const blocks = roadblocks(state);
  const tips = tipsHeld(runner);
  const moves: Move[] = [];
  for (const start of startsOf(runner, blocks))
    for (const move of drivesFrom(start)) if (tipsFor(move.route, blocks) <= tips) moves.push(move);
  return moves;
}

export function cardMoves(state: State, seat: number): readonly Move[] {
  const runner = bootlegger(state, seat);
  const card = drawnCard(runner);
  if (card === "show") return SHOWS;
  if (card !== "extra") return [DONE];
  const blocks = roadblocks(state);
  const open = ROADS[runner.at]!.filter((area) => !blocks.includes(area));
  return [...open.map((to): Move => ({ type: "extra", to })), DONE];
}

/** Moves a held card to the pile in front of its holder, if they have it. */
export function spend(runner: Bootlegger, card: Card): boolean {
  const had = take(runner.held, card);
  if (had) runner.spent.push(card);
  return had;
}

function pass(state: State, seat: number, areas: readonly Area[], tell?: Tell): void {
  const runner = bootlegger(state, seat);
  const stops = stopsOf(state, runner.mission);
  for (const area of areas) {
    runner.at = area;
    const deal = visit(runner, stops, area);
    if (deal) tell?.(`${who(seat)} secretly ${dealText(deal, area)}.`, [seat]);
  }
}

function draw(state: State, runner: Bootlegger, random: Random): Card {
  if (state.deck.length === 0) {
    state.deck = shuffle(
      state.bootleggers.flatMap((each) => each.spent.splice(0)),
      random,
    );
    for (const each of state.bootleggers) each.draws = 0;
  }
  runner.draws++;
  return state.deck.pop()!;
}

export function drive(state: State, seat: number, route: Route, random: Random, tell?: Tell): void {
  const runner = bootlegger(state, seat);
  tell?.(
    route.length > 1 ? `${who(seat)} drove ${routeText(route)}.` : `${who(seat)} stayed at ${nameOf(route[0]!)}.`,
    [seat],
    `${who(seat)} chose a route in secret and drew a card.`,
  );
  const tips = tipsFor(route, roadblocks(state));
  for (let used = 0; used < tips; used++) {
    spend(runner, "tip");
    state.clues.push([state.round, seat, "tip", NOWHERE]);
  }
  if (tips > 0) tell?.(`${who(seat)} used ${count(tips, "tip")} to slip through a roadblock.`);
  pass(state, seat, route, tell);
  const card = draw(state, runner, random);
  tell?.(`${who(seat)} drew “${cardTitle(card)}”.`, [seat]);
  runner.legs.push([[...route], card, NOWHERE]);
  runner.due = "card";
}

export function actOnCard(state: State, seat: number, move: Move, tell?: Tell): void {
  const runner = bootlegger(state, seat);
  const [route, card] = runner.legs.at(-1)!;
  const to = move.type === "extra" ? move.to : sentTo(card, runner.legs, roadblocks(state));
  runner.legs[state.round - 1] = [route, card, move.type === "show" ? move.seat : to];
  runner.money = Math.max(0, runner.money + cashOf(card));
  (isHeld(card) ? runner.held : runner.spent).push(card);
  runner.due = null;
  if (to) {
    tell?.(`The card took ${who(seat)} to ${nameOf(to)}.`, [seat]);
    pass(state, seat, [to], tell);
  }
  if (move.type === "show") {
    const place = nameOf(stepsBack(runner.legs, 2));
    tell?.(`A witness told only ${who(move.seat)} that ${who(seat)} was at ${place} two steps back.`, [
      seat,
      move.seat,
    ]);
  }
  tell?.(`${who(seat)} finished the turn.`);
}
