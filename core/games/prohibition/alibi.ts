import type { Random } from "../../random.ts";
import { type Area, JUMPS } from "./atlas.ts";
import { type Evidence, tradesLeft } from "./evidence.ts";
import { AREAS, byArea, NOWHERE, ROADS, SLOTS } from "./map.ts";
import { type Route, routesFrom } from "./routes.ts";
import { CARD_ODDS, LONG_SHOT, pace, track } from "./whereabouts.ts";

/** An invented turn: the route, and the kind of card that then moved the bootlegger to `end`, if one did. */
export interface Sketch {
  route: Route;
  by: "extra" | "back" | "jump" | null;
  end: Area;
}

/** The areas that a later turn needs to find one and two steps back along the trail, where it needs any. */
type Needs = readonly [Area, Area];
const NO_NEEDS: Needs = [NOWHERE, NOWHERE];

const routesTo = byArea((area) => routesFrom(area).map((route) => route.toReversed()));

/** Options to be tried in a random order, the heavier ones tending to come first. */
export class Lottery<T> {
  private readonly items: T[] = [];
  private readonly weights: number[] = [];

  add(item: T, weight: number): void {
    if (weight <= 0) return;
    this.items.push(item);
    this.weights.push(weight);
  }

  /** Takes one out, or gives `undefined` when none is left. */
  draw(random: Random): T | undefined {
    const { items, weights } = this;
    let total = 0;
    for (const weight of weights) total += weight;
    let ticket = (total * random.below(2 ** 30)) / 2 ** 30;
    let index = 0;
    while (index < items.length - 1 && ticket >= weights[index]!) ticket -= weights[index++]!;
    weights.splice(index, 1);
    return items.splice(index, 1)[0];
  }
}

function stepBack(needs: Needs | null, to: Area): Needs | null {
  if (!needs || (needs[0] && needs[0] !== to)) return null;
  return needs[1] ? [needs[1], NOWHERE] : NO_NEEDS;
}

function demand(needs: Needs | null, steps: 1 | 2, area: Area): Needs | null {
  if (!needs || (needs[steps - 1] && needs[steps - 1] !== area)) return null;
  return steps === 1 ? [area, needs[1]] : [needs[0], area];
}

/**
 * Invents a whole trail that agrees with the evidence, with `null` for a round in jail.
 *
 * It works back from the present, guided by the weights that `track` found going forward. Those leave out how "back"
 * cards reach into earlier turns, so a choice can fail, and is then undone. The true trail ensures that one succeeds.
 * `gone` has the jumps whose cards are known to be elsewhere, which are a last resort.
 */
export function inventTrail(rounds: readonly Evidence[], gone: readonly Area[], random: Random): (Sketch | null)[] {
  const stages = track(rounds);
  const trail: (Sketch | null)[] = rounds.map(() => null);
  const jumped = [...gone];
  const deadEnds = new Set<number>();

  function endAnywhere(index: number): boolean {
    if (index < 0) return true;
    if (rounds[index]!.jail) return endAnywhere(index - 1);
    const ends = new Lottery<Area>();
    for (const area of AREAS) ends.add(area, stages[index]!.end[area]!);
    for (let end = ends.draw(random); end; end = ends.draw(random)) if (endAt(index, end, NO_NEEDS)) return true;
    return false;
  }

  function cardsTo(index: number, end: Area): Lottery<readonly [from: Area, by: Sketch["by"], left: number]> {
    const { complete, witnessed, blocks, ahead, trades } = rounds[index]!;
    const { parked } = stages[index]!;
    const cards = new Lottery<readonly [Area, Sketch["by"], number]>();
    cards.add([end, null, 0], parked[0][end]! * CARD_ODDS.still);
    if (!complete || witnessed || end === ahead || blocks.includes(end)) return cards;
    const isJump = JUMPS.includes(end);
    const jumpOdds = jumped.includes(end) ? LONG_SHOT * LONG_SHOT : CARD_ODDS.jump;
    for (let left = 0; left <= (end === trades.at(-1) ? 1 : 0); left++) {
      const weights = parked[left]!;
      for (const from of ROADS[end]!) {
        cards.add([from, "extra", left], (weights[from]! * CARD_ODDS.step) / 2);
        cards.add([from, "back", left], (weights[from]! * CARD_ODDS.step) / 2);
      }
      for (const from of isJump ? AREAS : JUMPS) {
        if (from === end) continue;
        if (isJump) cards.add([from, "jump", left], weights[from]! * jumpOdds);
        if (!ROADS[end]!.includes(from)) cards.add([from, "back", left], weights[from]! * LONG_SHOT * LONG_SHOT);
      }
    }
    return cards;
  }

  function endAt(index: number, end: Area, later: Needs): boolean {
    const key = ((index * SLOTS + end) * SLOTS + later[0]) * SLOTS + later[1];
    if (deadEnds.has(key)) return false;
    const { witnessed } = rounds[index]!;
    const needs = witnessed ? demand(later, 2, witnessed) : later;
    const cards = cardsTo(index, end);
    for (let card = cards.draw(random); card; card = cards.draw(random)) {
      const [from, by, left] = card;
      const earlier = by ? stepBack(needs, from) : needs;
      const before = by === "back" ? demand(earlier, 1, end) : earlier;
      if (!before) continue;
      if (by === "jump") jumped.push(end);
      const route = driveTo(index, from, left, before);
      if (route) {
        trail[index] = { route, by, end };
        return true;
      }
      if (by === "jump") jumped.pop();
    }
    deadEnds.add(key);
    return false;
  }

  function driveTo(index: number, stop: Area, left: number, later: Needs): Route | null {
    const { start } = stages[index]!;
    const isFirst = index === 0 || rounds[index - 1]!.jail !== NOWHERE;
    const routes = new Lottery<Route>();
    for (const route of routesTo(stop))
      if (start[route[0]!]! > 0 && tradesLeft(route, rounds[index]!) === left)
        routes.add(route, start[route[0]!]! * pace(route));
    for (let route = routes.draw(random); route; route = routes.draw(random)) {
      const from = route[0]!;
      let needs: Needs | null = later;
      for (let step = route.length - 2; step >= 0; step--) needs = stepBack(needs, route[step]!);
      if (!needs) continue;
      // Counting back stops at the first area of a trail.
      if (isFirst ? stepBack(stepBack(needs, from), from) && endAnywhere(index - 1) : endAt(index - 1, from, needs))
        return route;
    }
    return null;
  }

  if (!endAnywhere(rounds.length - 1)) throw new Error("No trail agrees with the clues");
  return trail;
}
