import { same } from "../../json.ts";
import { series, who } from "../../prose.ts";
import { nextRecipient, undealt } from "./bushido.ts";
import { CARD_NAMES, CARDS, nameOf, title } from "./cards.ts";
import { clanOf, members } from "./clans.ts";
import { HEX_BY_NAME, HEXES, MOST_UNITS, STRONGHOLDS, touches } from "./map.ts";
import { legal } from "./play.ts";
import { type Move, ownerOf, type State, strongholdsOf } from "./state.ts";

type Attempt = Readonly<Record<string, unknown>>;

const DUTIES: Readonly<Record<Move["type"], string>> = {
  vote: "The game begins with each clan’s election, so you must vote for a Daimyo",
  found: "Before the first round, each Daimyo must choose a stronghold",
  play: "A round begins with everyone playing a card face down",
  war: "You must take a War action now",
  recruit: "Your clan chose Recruitment, so you must recruit",
  levy: "Your Levy must add a unit to a stronghold of yours",
  appoint: "Diplomacy must first move the enemy’s Daimyo token",
  remove: "You must remove a unit from an enemy stronghold now",
  give: "In Bushido everyone, the Daimyo included, must give a card",
  deal: "As Daimyo you must deal two cards to each member of your clan",
};

const quoted = (words: readonly string[]): string[] => words.map((word) => `“${word}”`);
const NO_SUCH_CARD = `That is not a Bôsen card. The cards are ${series(quoted(CARD_NAMES))}.`;

export function refusal(state: State, seat: number, move: Attempt): string {
  const model = legal(state, seat)[0]!;
  if (move.type !== model.type) return `${DUTIES[model.type]}: a move of type “${model.type}”.`;
  return (
    broken(state, seat, model.type, move) ?? `This move has only the fields ${series(quoted(Object.keys(model)))}.`
  );
}

function broken(state: State, seat: number, type: Move["type"], move: Attempt): string | null {
  const clan = clanOf(seat);
  const isOf = (side: number): boolean => members(state.players.length, side).some((each) => each === move.seat);
  switch (type) {
    case "vote":
      return isOf(clan) ? null : "You can vote only for a member of your own clan, yourself included.";
    case "appoint":
      if (!isOf(1 - clan)) return "The enemy’s Daimyo token can go only to a member of the enemy clan.";
      return move.seat === state.clans[1 - clan]!.daimyo ? "The Daimyo token must move to another player." : null;
    case "play":
    case "give":
      if (!CARDS.has(move.card)) return NO_SUCH_CARD;
      return state.players[seat]!.hand.includes(CARDS.get(move.card)!)
        ? null
        : `You can ${type} only a card in your hand.`;
    case "deal":
      return brokenDeal(state, clan, move);
    case "war":
      return brokenWar(state, clan, move);
    default:
      return brokenStronghold(state, clan, type, move);
  }
}

function brokenDeal(state: State, clan: number, { to, cards }: Attempt): string | null {
  const next = nextRecipient(state, clan)!;
  if (to !== next) return `A Daimyo deals to their own clan in seat order, and ${who(next)} is next.`;
  if (!Array.isArray(cards) || cards.length !== 2) return "Each player is dealt exactly two cards.";
  if (!cards.every((card) => CARDS.has(card))) return NO_SUCH_CARD;
  const pair = cards.map((card) => CARDS.get(card)!).sort((a, b) => a - b);
  const left = undealt(state, clan);
  const lacking = pair.find((card) => --left[card]! < 0);
  if (lacking !== undefined)
    return `You can deal only from the Bushido hand, which has no more ${title(nameOf(lacking))}.`;
  return same(pair.map(nameOf), cards)
    ? null
    : `Name the two cards in this order: ${series(quoted(pair.map(nameOf)))}.`;
}

function brokenWar(state: State, clan: number, move: Attempt): string | null {
  const from = HEX_BY_NAME.get(move.from);
  const to = HEX_BY_NAME.get(move.to);
  if (from === undefined || to === undefined)
    return "War goes from one hex of the map to another, each named like “c1”.";
  if (!strongholdsOf(state, clan).includes(from))
    return "In War, the unit must come from a stronghold that your clan owns.";
  if (state.units[from] === 0) return `War moves a unit out of a stronghold, and ${HEXES[from]!.name} has none.`;
  if (ownerOf(state, to) === clan) return "War must take a hex that your clan does not already own.";
  return touches(state.clans[clan]!.land, to) ? null : "War must take a hex next to one that your clan owns.";
}

function brokenStronghold(state: State, clan: number, type: Move["type"], move: Attempt): string | null {
  const hex = HEX_BY_NAME.get(move.hex);
  if (hex === undefined || !STRONGHOLDS.includes(hex)) {
    return `You must choose a stronghold. They are ${series(STRONGHOLDS.map((each) => HEXES[each]!.name))}.`;
  }
  const owner = ownerOf(state, hex);
  if (type === "remove") {
    if (owner !== 1 - clan) return "A unit can be removed only from a stronghold that the enemy owns.";
    return state.units[hex] === 0 ? "That stronghold has no unit to remove." : null;
  }
  if (strongholdsOf(state, clan).length === 0) {
    return owner === null ? null : "A clan with no stronghold must choose one that nobody owns.";
  }
  if (owner !== clan) return "Units can be added only to a stronghold that your clan owns.";
  return state.units[hex] === MOST_UNITS ? "A stronghold cannot hold more than five units." : null;
}
