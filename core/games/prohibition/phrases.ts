import { series, who } from "../../prose.ts";
import type { Area } from "./atlas.ts";
import { nameOf, PRICES, signOf } from "./map.ts";
import type { Route } from "./routes.ts";
import { BRIBE, type ClueKind, LOAN } from "./state.ts";
import type { Deal } from "./trail.ts";

/** "from area 3 by 9 and 17 to Cotton Club". */
export function routeText(route: Route): string {
  const between = route.length > 2 ? ` by ${series(route.slice(1, -1).map(signOf))}` : "";
  return `from ${nameOf(route[0]!)}${between} to ${nameOf(route.at(-1)!)}`;
}

export function dealText(deal: Deal, area: Area): string {
  if (deal === "borrowed") return `borrowed $${LOAN} from ${nameOf(area)}`;
  return `${deal} alcohol at ${nameOf(area)} for $${PRICES[area]}`;
}

/** `witnessed` is the one clue that only a single officer gets. */
export function clueText(seat: number, kind: ClueKind | "witnessed", area: Area): string {
  const name = who(seat);
  switch (kind) {
    case "bought":
    case "sold":
      return `${name} ${dealText(kind, area)}.`;
    case "tip":
      return `${name} used a tip to slip through a roadblock.`;
    case "witnessed":
      return `A witness saw ${name} at ${nameOf(area)}, two steps before the turn ended.`;
    case "spotted":
      return `${name} was stopped at ${nameOf(area)} with no goods, and went free.`;
    case "caught":
      return `${name} was caught with the goods.`;
    case "bribed":
      return `${name} paid a $${BRIBE} bribe and drove on.`;
    case "arrested":
      return `${name} was arrested at ${nameOf(area)}, and lost the goods and the mission.`;
    case "jailed":
      return `${name} was locked up in ${nameOf(area)} for a round.`;
    case "repelled":
      return `${name} raided ${nameOf(area)} and rolled a bottle: the bootleggers kept it.`;
    case "warned":
      return `${name} raided ${nameOf(area)}, but an informant had warned it: there was no fight.`;
    case "closed":
      return `${name} raided ${nameOf(area)} and rolled a badge: the police took it.`;
  }
}
