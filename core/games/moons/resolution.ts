import { FACES } from "./cards.ts";
import { fight } from "./combat.ts";
import type { Acc, Event, Hitch, Report } from "./events.ts";
import { payIncome } from "./income.ts";
import { purchase } from "./market.ts";
import type { Placement } from "./moves.ts";
import { colonyDefence, colonyOre, NUMBERS } from "./numbers.ts";
import { colourCount, comingPairing, copyPosition, type Position, SEATS, teamsOf } from "./position.ts";

function mine(position: Position, placement: Placement, amount: number, report?: Report): void {
  position.corporations[placement.seat]!.ore[placement.moon]! += amount;
  report?.({ kind: "mine", by: [placement], amount });
}

function colonyHitch(position: Position, { seat, moon }: Placement, price: number): Hitch | null {
  const { supplies, ore } = position.corporations[seat]!;
  if (position.colonies[moon]!.length === NUMBERS.sites) return { reason: "no-site" };
  if (supplies < NUMBERS.colonySupplies) return { reason: "supplies", need: NUMBERS.colonySupplies, have: supplies };
  return ore[moon]! < price ? { reason: "ore", need: price, have: ore[moon]! } : null;
}

function colonise(position: Position, placement: Placement, acc: number, report?: Report): void {
  const ore = colonyOre(acc);
  const hitch = colonyHitch(position, placement, ore);
  if (hitch) {
    report?.({ kind: "idle", by: [placement], hitch });
    return;
  }
  const { seat, moon } = placement;
  const defence = colonyDefence(acc);
  position.corporations[seat]!.supplies -= NUMBERS.colonySupplies;
  position.corporations[seat]!.ore[moon]! -= ore;
  const site = position.colonies[moon]!.push({ owner: seat, defence }) - 1;
  report?.({ kind: "colony", by: [placement], site, ore, defence });
}

/** Mines, markets, colonies, then attacks. `counts` is by seat and colour; a bot passes those that it expects. */
export function act(position: Position, counts: readonly (readonly number[])[], report?: Report): void {
  const acc: Acc = ({ seat, card }) => counts[seat]![FACES[card]!.colour]!;
  const { placements } = position;
  for (const each of placements) if (each.type === "mine") mine(position, each, acc(each), report);
  for (const each of placements) {
    if (each.type === "buy" || each.type === "research") purchase(position, each, acc, report);
  }
  for (const each of placements) if (each.type === "colonise") colonise(position, each, acc(each), report);
  fight(position, acc, report);
}

/** The whole resolution phase, in place. The workers stay where they are. */
export function resolve(position: Position, report?: Report): void {
  const { switchers, pairing: before } = position;
  const after = comingPairing(position);
  position.pairing = after;
  if (switchers.length > 0) report?.({ kind: "switch", switchers, before, after });
  const counts = SEATS.map((seat) => colourCount(position, seat, after));
  if (report) for (const team of teamsOf(after)) report({ kind: "count", team, count: counts[team[0]!]! });
  act(position, counts, report);
  payIncome(position, report);
}

/** What would happen if the turn were resolved now. */
export function forecast(position: Position): Event[] {
  const events: Event[] = [];
  resolve(copyPosition(position), (event) => events.push(event));
  return events;
}
