import type { Area } from "./atlas.ts";
import { type Card, jumpOf } from "./cards.ts";
import { LENDERS, NOWHERE, PRICES, shortestWay } from "./map.ts";
import { type Leg, LOAN } from "./state.ts";

/** The area that a turn's card moved the bootlegger to, if it did. */
export function carriedTo([, card, outcome]: Leg): Area {
  return card === "show" ? NOWHERE : outcome;
}

/** Every area stood on in a turn, in order. */
export function pathOf(leg: Leg): readonly Area[] {
  return carriedTo(leg) ? [...leg[0], carriedTo(leg)] : leg[0];
}

/** Counts back along the areas stood on by the end of a round, stopping at the start or the last release. */
export function stepsBack(legs: readonly (Leg | null)[], steps: number, round: number = legs.length): Area {
  const path = pathOf(legs[round - 1]!);
  if (steps < path.length) return path.at(-1 - steps)!;
  return legs[round - 2] ? stepsBack(legs, steps - path.length + 1, round - 1) : path[0]!;
}

/** Where a card just drawn moves the bootlegger without their choosing, if anywhere. */
export function sentTo(card: Card, legs: readonly (Leg | null)[], blocks: readonly Area[]): Area {
  const area = card === "back" ? stepsBack(legs, 1) : jumpOf(card);
  return blocks.includes(area) || area === stepsBack(legs, 0) ? NOWHERE : area;
}

export interface Purse {
  money: number;
  /** The trades made on the current mission. */
  trades: number;
}

export type Deal = "bought" | "sold" | "borrowed";

export function isCarrying({ trades }: Pick<Purse, "trades">): boolean {
  return trades === 1 || trades === 2;
}

export function isShort({ money, trades }: Purse, stops: readonly Area[]): boolean {
  return trades === 0 && money < PRICES[stops[0]!]!;
}

/** Does whatever business an area offers to one who passes through, in place. */
export function visit(purse: Purse, stops: readonly Area[], area: Area): Deal | null {
  if (isShort(purse, stops)) {
    if (!LENDERS.includes(area)) return null;
    purse.money += LOAN;
    return "borrowed";
  }
  if (area !== stops[purse.trades]) return null;
  const buying = purse.trades++ === 0;
  purse.money += buying ? -PRICES[area]! : PRICES[area]!;
  return buying ? "bought" : "sold";
}

/** The shortest way round the roadblocks to the mission's next area, through a lender if money is short. */
export function wayOn(purse: Purse, stops: readonly Area[], from: Area, blocks: readonly Area[]): Area[] {
  const goal = stops[purse.trades];
  if (!goal) return [];
  if (!isShort(purse, stops)) return shortestWay(from, goal, blocks);
  const ways = LENDERS.map((lender) => [
    ...shortestWay(from, lender, blocks),
    ...shortestWay(lender, goal, blocks).slice(1),
  ]);
  return ways.sort((a, b) => a.length - b.length)[0]!;
}
