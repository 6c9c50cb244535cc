import { capital, count, series, who } from "../../prose.ts";
import type { Area } from "./atlas.ts";
import { type Card, cardHelp, cardTitle, cashOf, isHeld, jumpOf } from "./cards.ts";
import { nameOf, PRICES } from "./map.ts";
import { clueText, routeText } from "./phrases.ts";
import { tipsFor } from "./routes.ts";
import { BRIBE, drawnCard, FRESH_START, isBootlegger, LOAN, type Move, roadblocks } from "./state.ts";
import { isCarrying, sentTo, stepsBack, visit, wayOn } from "./trail.ts";
import type { BootleggerView, Secrets, View } from "./view.ts";

const CARD_TASKS: Partial<Record<Card, string>> = { show: "choose who is told", extra: "take it, or finish your turn" };

const own = (view: View): Secrets => view.bootleggers[view.seat! >> 1]!.secrets!;
const places = (areas: readonly Area[]): string => series(areas.map(nameOf));

function errand({ stops, trades, money }: Secrets): string {
  const goal = stops[trades];
  if (!goal) return "wait for a new mission";
  if (trades > 0) return `sell at ${nameOf(goal)}`;
  return `${money < PRICES[goal]! ? "visit a lender, then " : ""}buy at ${nameOf(goal)}`;
}

export function prompt(view: View): string {
  if (!isBootlegger(view.seat!)) {
    const { actions, placements } = view.police[view.seat! >> 1]!;
    const choices = placements > 0 ? "Drive, raid or set a roadblock" : "Drive or raid";
    return `${choices}: you have ${count(actions, "action")} left.`;
  }
  const { due, jail } = view.bootleggers[view.seat! >> 1]!;
  const secrets = own(view);
  if (due === "plea") {
    const choice = secrets.money >= BRIBE ? `pay a $${BRIBE} bribe or` : "with no money for a bribe, you must";
    return `You were caught with the goods: ${choice} go to jail.`;
  }
  const card = drawnCard({ due, legs: secrets.legs });
  if (card) return `You drew “${cardTitle(card)}”: ${CARD_TASKS[card] ?? "finish your turn"}.`;
  return `${jail ? `Start beside ${nameOf(jail)} and drive` : "Drive"} up to three steps: you need to ${errand(secrets)}.`;
}

export function moveLabel(move: Move): string {
  switch (move.type) {
    case "drive":
      return move.route.length > 1 ? `Drive ${routeText(move.route)}` : `Stay at ${nameOf(move.route[0]!)}`;
    case "done":
      return "Finish your turn";
    case "extra":
      return `Take an extra step to ${nameOf(move.to)}`;
    case "show":
      return `Show ${who(move.seat)} where you were`;
    case "bribe":
      return `Pay the $${BRIBE} bribe`;
    case "jail":
      return "Go to jail";
    case "step":
      return `Drive to ${nameOf(move.to)}`;
    case "raid":
      return `Raid ${nameOf(move.to)}`;
    case "block":
      return `${move.from ? `Move the roadblock from ${nameOf(move.from)} to` : "Put a roadblock on"} ${nameOf(move.at)}`;
    case "end":
      return "End your turn here";
  }
}

function journey(view: View, areas: readonly Area[]): string[] {
  const purse = { ...own(view) };
  const deals = areas.flatMap((area) => {
    const deal = visit(purse, purse.stops, area);
    if (deal === "borrowed") return `borrow $${LOAN}`;
    return deal ? `${deal === "bought" ? "buy" : "sell"} at ${nameOf(area)} for $${PRICES[area]}` : [];
  });
  const way = wayOn(purse, purse.stops, areas.at(-1)!, roadblocks(view));
  return [
    ...(deals.length > 0 ? [`You ${series(deals)}.`] : []),
    way.length > 0 ? `${count(way.length - 1, "step")} left to ${errand(purse)}.` : "Your mission is complete.",
  ];
}

function cardResult(view: View): string {
  const { legs, money, at } = own(view);
  const card = legs.at(-1)![1];
  const to = sentTo(card, legs, roadblocks(view));
  if (to) return [`The card takes you to ${nameOf(to)}.`, ...journey(view, [to])].join(" ");
  if (cashOf(card)) return `You will have $${Math.max(0, money + cashOf(card))}.`;
  if (isHeld(card)) return `You keep the “${cardTitle(card)}” card, in secret.`;
  return `${card === "back" || jumpOf(card) ? "The card cannot move you, so you" : "You"} stay at ${nameOf(at)}.`;
}

export function preview(view: View, move: Move): string {
  switch (move.type) {
    case "drive": {
      const tips = tipsFor(move.route, roadblocks(view));
      const cost = tips > 0 ? [`It takes ${count(tips, "tip")}, which everyone hears.`] : [];
      return [...cost, ...journey(view, move.route)].join(" ");
    }
    case "done":
      return cardResult(view);
    case "extra":
      return journey(view, [move.to]).join(" ");
    case "show":
      return `Only ${who(move.seat)} learns that you were at ${nameOf(stepsBack(own(view).legs, 2))}.`;
    case "bribe":
      return `You keep the goods and $${own(view).money - BRIBE}. Nobody is told where you are.`;
    case "jail": {
      const { held, money } = own(view);
      const left = Math.max(FRESH_START, held.includes("stash") ? money : 0);
      return `You lose the goods and the mission, miss a round, and leave with $${left}.`;
    }
    case "raid":
      return "Two of the die’s six faces win the area, unless an informant has warned it.";
    case "block":
      return `It catches a bootlegger who is at ${nameOf(move.at)} now, and bars the way until it is moved.`;
    default: {
      const { at, actions } = view.police[view.seat! >> 1]!;
      if (move.type === "step" && actions > 1) return `You will have ${count(actions - 1, "action")} left.`;
      return `Your turn ends, and catches any bootlegger at ${nameOf(move.type === "step" ? move.to : at)}.`;
    }
  }
}

function bootleggerLines(view: View, { seat, jail, announced, secrets }: BootleggerView): string[] {
  const name = who(seat);
  if (!secrets) {
    if (jail) return [`${name} is in jail at ${nameOf(jail)}.`];
    return [
      `${name} is in hiding, ${isCarrying({ trades: announced }) ? "with" : "without"} goods when last heard of.`,
    ];
  }
  const { at, money, stops, held, way, legs } = secrets;
  const [supply, first, second] = stops.map(nameOf);
  const lines = [
    `${name} is ${jail ? "in jail " : ""}at ${nameOf(at)} with $${money}${held.length > 0 ? `, holding ${series(held.map(cardTitle))}` : ""}.`,
  ];
  if (view.phase === "over") return lines;
  lines.push(`The mission: buy at ${supply}, then sell at ${first} and at ${second}. Next: ${errand(secrets)}.`);
  if (way.length > 1) lines.push(`The shortest way on is ${routeText(way)}.`);
  const card = drawnCard({ due: view.bootleggers[seat >> 1]!.due, legs });
  return card ? [...lines, `The card drawn is “${cardTitle(card)}”. ${cardHelp(card)}`] : lines;
}

export function describe(view: View): string[] {
  const { bottles, badges, undrawn } = view.tally;
  const seatLines = (seat: number): string[] => {
    if (isBootlegger(seat)) return bootleggerLines(view, view.bootleggers[seat >> 1]!);
    const { at, blocks } = view.police[seat >> 1]!;
    return [
      `${who(seat)} is at ${nameOf(at)}, with ${blocks.length > 0 ? `roadblocks on ${places(blocks)}` : "no roadblock out"}.`,
    ];
  };
  const marked = (badge: boolean): string[] => {
    const areas = view.venues.filter((venue) => venue.badge === badge).map(({ area }) => area);
    return areas.length > 0 ? [`${capital(badge ? "badges" : "bottles")}: ${places(areas)}.`] : [];
  };
  const isRecent = (round: number): boolean => round >= view.round - 2;
  return [
    ...[0, 1, 2, 3].sort((a, b) => Number(b === view.seat) - Number(a === view.seat)).flatMap(seatLines),
    `Round ${view.round}, with ${count(view.missionsLeft, "mission")} left to draw.`,
    `The bootleggers hold ${count(bottles, "area")} and the police ${badges}.`,
    ...(undrawn > 0 ? [`The police also count ${undrawn} undrawn destination cards.`] : []),
    ...marked(false),
    ...marked(true),
    ...view.clues
      .filter(([round]) => isRecent(round))
      .map(([round, ...clue]) => `Round ${round}: ${clueText(...clue)}`),
    ...view.glimpses
      .filter(({ round }) => isRecent(round))
      .map(({ round, seat, area }) => `Round ${round}: ${clueText(seat, "witnessed", area)}`),
  ];
}
