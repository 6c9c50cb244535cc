import { capital, count, series } from "../../prose.ts";
import { startsOf, tipsHeld } from "./bootlegging.ts";
import { cardTitle } from "./cards.ts";
import { chokepoints, isArea, kindOf, nameOf, ROADS } from "./map.ts";
import { venueAt, wasWarnedThisTurn } from "./policing.ts";
import { MOST_STEPS, tipsFor } from "./routes.ts";
import { BRIBE, bootlegger, drawnCard, isBootlegger, officer, ROADBLOCKS, roadblocks, type State } from "./state.ts";

type Attempt = Readonly<Record<string, unknown>>;

const NOT_AN_AREA = "An area is a whole number from 1 to 83.";

function noRoad(from: number, to: unknown): string | null {
  if (!isArea(to)) return NOT_AN_AREA;
  return ROADS[from]!.includes(to) ? null : `No road joins ${nameOf(from)} to ${nameOf(to)}.`;
}

function routeFault(state: State, seat: number, { type, route }: Attempt): string | null {
  if (type !== "drive") return "Your turn begins with a route, even one of no steps.";
  if (!Array.isArray(route) || route.length === 0) return "A route lists the area where you begin, then each step.";
  if (route.length > MOST_STEPS + 1) return "A route has at most three steps.";
  if (!route.every(isArea)) return NOT_AN_AREA;
  const runner = bootlegger(state, seat);
  const blocks = roadblocks(state);
  const starts = startsOf(runner, blocks);
  if (!starts.includes(route[0]!)) return `Your route must begin at ${series(starts.map(nameOf), "or")}.`;
  const gap = route.slice(1).flatMap((to, step) => noRoad(route[step]!, to) ?? [])[0];
  if (gap || tipsFor(route, blocks) <= tipsHeld(runner)) return gap ?? null;
  return `Each roadblock that you enter takes a tip, and you hold ${count(tipsHeld(runner), "tip")}.`;
}

function cardFault(state: State, seat: number, move: Attempt): string | null {
  const runner = bootlegger(state, seat);
  const card = drawnCard(runner)!;
  if (card === "show") {
    const isSound = move.type === "show" && (move.seat === 1 || move.seat === 3);
    return isSound ? null : "You must show one of the two police officers where you were two steps back.";
  }
  if (move.type === "done") return null;
  if (card !== "extra") return `Your card, “${cardTitle(card)}”, gives you no choice. Finish your turn.`;
  if (move.type !== "extra") return "Take your extra step, or finish your turn.";
  const isBlocked = roadblocks(state).includes(move.to as number);
  return noRoad(runner.at, move.to) ?? (isBlocked ? "A card never moves you onto a roadblock, even with a tip." : null);
}

function pleaFault(state: State, seat: number, { type }: Attempt): string | null {
  if (type !== "bribe" && type !== "jail") return "You were caught with the goods. Pay a bribe or go to jail.";
  const { money } = bootlegger(state, seat);
  return type === "bribe" && money < BRIBE ? `A bribe costs $${BRIBE}, and you have $${money}.` : null;
}

function blockFault(state: State, seat: number, { at, from }: Attempt): string | null {
  const { blocks, placements } = officer(state, seat);
  if (placements === 0) return "At most two of your three actions may be roadblocks.";
  if (!isArea(at)) return NOT_AN_AREA;
  if (kindOf(at) !== "numbered") return "Roadblocks go only on numbered areas.";
  const standing = roadblocks(state);
  if (standing.includes(at)) return `${capital(nameOf(at))} already has a roadblock.`;
  if (state.police.some((pawn) => pawn.at === at)) return "A roadblock cannot go where a police car stands.";
  if (from === undefined && blocks.length === ROADBLOCKS) return "All three of your roadblocks are out. Move one.";
  if (from !== undefined && !blocks.includes(from as number)) return "You may move only a roadblock of your own.";
  const cuts = chokepoints(standing.filter((area) => area !== from));
  return cuts.has(at) ? "Roadblocks must leave all unblocked areas connected." : null;
}

function policeFault(state: State, seat: number, move: Attempt): string | null {
  if (move.type === "end") return null;
  if (move.type === "block") return blockFault(state, seat, move);
  if (move.type !== "step" && move.type !== "raid") return "Police may step, raid, set a roadblock or end the turn.";
  const gap = noRoad(officer(state, seat).at, move.to);
  if (gap || move.type === "step") return gap;
  const venue = venueAt(state, move.to as number);
  if (!venue || venue.badge) return "Only an area with a bottle can be raided.";
  if (venue.repelled.includes(seat)) return `You lost a fight at ${nameOf(venue.area)}, so you cannot raid it again.`;
  return wasWarnedThisTurn(state, seat, venue.area) ? "After an informant’s warning, wait for a later turn." : null;
}

export function refusal(state: State, seat: number, move: Attempt): string {
  const faults = { drive: routeFault, card: cardFault, plea: pleaFault };
  const fault = isBootlegger(seat) ? faults[bootlegger(state, seat).due ?? "drive"] : policeFault;
  return fault(state, seat, move) ?? "That move has a field that it does not need.";
}
