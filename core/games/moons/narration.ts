import { count, series, who } from "../../prose.ts";
import { COLOURS, FACES, title } from "./cards.ts";
import type { Event, Goods, Hitch, Payment } from "./events.ts";
import { total } from "./income.ts";
import { goodsOf } from "./market.ts";
import { MOON_NAMES, ORES, siteName } from "./moons.ts";
import { type Move, type Placement, placementOf } from "./moves.ts";
import { NUMBERS } from "./numbers.ts";
import { teamsOf } from "./position.ts";

export const spellSeats = (seats: readonly number[]): string => series([...new Set(seats)].map(who));
export const spellTeams = (pairing: number): string => teamsOf(pairing).map(spellSeats).join(" against ");
export const spellCount = (acc: readonly number[]): string => series(acc.map((n, hue) => `${n} ${COLOURS[hue]}`));
export const spellOre = (ore: readonly number[]): string[] => ore.flatMap((n, moon) => (n ? `${n} ${ORES[moon]}` : []));

export function spellGoods(goods: Goods, amount: number): string {
  if (goods === "technology") return "combat technology";
  return goods === "weapons" ? count(amount, "weapon") : count(amount, "supply", "supplies");
}

export function spellPayment({ credits, ore }: Payment): string {
  return series([...(credits > 0 ? [count(credits, "credit")] : []), ...spellOre(ore)]);
}

/** What a worker was sent to do: "mine ice on Europa". */
export function errand(placement: Placement): string {
  const { type, moon, site, amount } = placement;
  if (type === "attack") return `attack ${siteName(moon, site)} with ${count(amount, "weapon")}`;
  const goods = `${amount > 1 ? "up to " : ""}${spellGoods(goodsOf(placement), amount * NUMBERS.lotSize)}`;
  const task = type === "mine" ? `mine ${ORES[moon]}` : type === "colonise" ? "found a colony" : `buy ${goods}`;
  return `${task} on ${MOON_NAMES[moon]}`;
}

export function spellMove(seat: number, move: Move): string {
  if ("card" in move) {
    const placement = placementOf(seat, move);
    return `${who(seat)} played a ${title(FACES[placement.card]!)} to ${errand(placement)}.`;
  }
  if (move.type === "join") return `${who(seat)} joined ${who(move.seat)} on Switch Teams.`;
  return `${who(seat)} ${move.type === "offer" ? "offered to switch teams" : "passed for the rest of the turn"}.`;
}

/** A phrase with no tense, to follow a colon. */
export function spellHitch(hitch: Hitch, { moon }: Placement): string {
  switch (hitch.reason) {
    case "no-site":
      return "no free site";
    case "own-team":
      return "a colony of the attacker’s own team";
    case "no-technology":
      return "no attacker with combat technology";
    case "researched":
      return "the technology already bought";
    case "funds":
      return `${count(hitch.need, "credit")} needed, and ${hitch.have} to spend, spare ore included`;
    case "ore":
      return `${hitch.need} ${ORES[moon]} needed, and ${hitch.have} in stock`;
    default:
      return `${spellGoods(hitch.reason, hitch.need)} needed, and ${hitch.have} in stock`;
  }
}

function spellSwitch({ switchers, before, after }: Event & { kind: "switch" }): string {
  if (switchers.length === 1) return `Nobody joined ${who(switchers[0]!)} on Switch Teams, so the teams stayed.`;
  if (before === after) return `${spellSeats(switchers)} chose each other again, so the teams stayed.`;
  return `The teams switched, to ${spellTeams(after)}.`;
}

function spellBattle({ by, owner, strength, defence, returned, captor }: Event & { kind: "battle" }): string {
  const target = `${who(owner)}’s colony ${siteName(by[0]!.moon, by[0]!.site)}`;
  const odds = `strength ${strength} against defence ${defence}`;
  const spent = by.reduce((sum, { amount }) => sum + amount, 0);
  const cost = `${count(spent, "weapon")} spent${returned > 0 ? `, ${returned} back` : ""}`;
  const end = captor === null ? "it held" : `${who(captor)} captured it`;
  return `${spellSeats(by.map(({ seat }) => seat))} attacked ${target} with ${odds} (${cost}), and ${end}.`;
}

export function spellEvent(event: Event): string {
  if (event.kind === "switch") return spellSwitch(event);
  if (event.kind === "battle") return spellBattle(event);
  if (event.kind === "count") return `${spellSeats(event.team)} counted ${spellCount(event.count)}.`;
  if (event.kind === "income") {
    const ore = series(spellOre(event.ore));
    return `${who(event.seat)} scored ${count(total(event.earnings), "point")}${ore && ` and collected ${ore}`}.`;
  }
  const [placement] = event.by;
  const name = who(placement.seat);
  const { moon } = placement;
  switch (event.kind) {
    case "mine":
      return `${name} mined ${event.amount} ${ORES[moon]} on ${MOON_NAMES[moon]}.`;
    case "purchase":
      return `${name} bought ${spellGoods(event.goods, event.amount)} on ${MOON_NAMES[moon]} for ${spellPayment(event.paid)}.`;
    case "colony":
      return `${name} founded ${siteName(moon, event.site)}, with defence ${event.defence}, for ${colonyBill(event)}.`;
    case "idle":
      return `${name} could not ${errand(placement)}: ${spellHitch(event.hitch, placement)}.`;
  }
}

export function colonyBill({ by, ore }: Event & { kind: "colony" }): string {
  return `${spellGoods("supplies", NUMBERS.colonySupplies)} and ${ore} ${ORES[by[0].moon]}`;
}
