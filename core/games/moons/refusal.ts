import { series, who } from "../../prose.ts";
import { CARDS, FACES, placesOf, title } from "./cards.ts";
import { MOON_NAMES, MOONS } from "./moons.ts";
import { CARD_MOVES, type CardMove, isFull, mayResearch, SPACES } from "./moves.ts";
import { NUMBERS } from "./numbers.ts";
import type { Position } from "./position.ts";
import type { State } from "./state.ts";

type Attempt = Readonly<Record<string, unknown>>;

const NEEDS: Readonly<Record<CardMove["type"], string>> = {
  mine: "Mining takes a Mine card.",
  buy: "Buying takes a Supplies or an Arms card.",
  research: "Combat technology takes an Arms card.",
  colonise: "Founding a colony takes a Colony card.",
  attack: "Attacking takes an Attack card.",
};
const FULL = { mine: "Both mines", market: "Both markets", office: "The colony office" } as const;
const SURPLUS = "That move has a field that it does not use.";

const within = (value: unknown, least: number, most: number): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;

function switchRefusal({ switchers }: Position, seat: number, move: Attempt): string {
  const [offerer, joiner] = switchers;
  if (joiner !== undefined) return "Two workers are on Switch Teams, so it takes no more this turn.";
  if (offerer === undefined) return move.type === "join" ? "Nobody has offered to switch teams this turn." : SURPLUS;
  if (offerer === seat) return "You have already offered to switch teams. Only another player can join you.";
  if (move.type === "join" && move.seat === offerer) return SURPLUS;
  return `${who(offerer)} has offered to switch teams, so a worker there can only join ${who(offerer)}.`;
}

function termsRefusal(position: Position, seat: number, moon: number, move: Attempt): string {
  const { mostLots, mostWeapons } = NUMBERS;
  if (move.type === "buy" && !within(move.lots, 1, mostLots)) return `A purchase is for 1 or ${mostLots} lots.`;
  if (move.type === "research" && !mayResearch(position, seat)) {
    const has = position.corporations[seat]!.technology;
    return has ? "You already have combat technology." : "Only a player who owns a colony may buy combat technology.";
  }
  if (move.type !== "attack") return SURPLUS;
  if (!within(move.site, 0, position.colonies[moon]!.length - 1)) {
    return "An attack must name a colony that stood when the turn began.";
  }
  return within(move.weapons, 1, mostWeapons) ? SURPLUS : `An attack spends 1 to ${mostWeapons} weapons.`;
}

export function refusal({ position, hands }: State, seat: number, move: Attempt): string {
  if (move.type === "pass") return SURPLUS;
  if (move.type === "offer" || move.type === "join") return switchRefusal(position, seat, move);
  const types = Object.keys(NEEDS) as CardMove["type"][];
  const type = types.find((each) => each === move.type);
  if (!type) return `A move’s type is ${series([...types, "offer", "join", "pass"], "or")}.`;
  const card = CARDS.get(move.card);
  if (card === undefined)
    return "That is not a card of this game. Cards are named like “red-colony” or “blue-mine-any”.";
  const face = FACES[card]!;
  if (!hands[seat]!.includes(card)) return `You have no ${title(face)} in your hand.`;
  if (!CARD_MOVES[card]!.flat().some((each) => each.type === type)) return NEEDS[type];
  const moon = (MOONS as readonly unknown[]).indexOf(move.moon);
  if (moon < 0) return `The moon must be ${series(MOONS, "or")}.`;
  if (!face.moons.includes(moon)) return `That card can be played only on ${placesOf(face)}.`;
  const space = SPACES[type];
  if (space && isFull(position, moon, space)) {
    return `${FULL[space]} on ${MOON_NAMES[moon]} ${space === "office" ? "is" : "are"} taken this turn.`;
  }
  return termsRefusal(position, seat, moon, move);
}
