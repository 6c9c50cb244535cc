import { series } from "../../prose.ts";
import { CARDS, COLOURS, colourOf, title } from "./cards.ts";
import { cardOf, ledColour, legal, playable } from "./play.ts";
import { components, type State } from "./state.ts";
import { demandOf } from "./trick.ts";
import { sunEscapes } from "./wording.ts";

export function refusal(state: State, seat: number, move: Readonly<Record<string, unknown>>): string {
  if (move.type !== "play") return "The only move in GALO is to play a card.";
  if (!CARDS.has(move.card)) return "That is not a GALO card. Cards are named like “blue-7” or “yellow-sun”.";
  const held = playable(state.players[seat]!, null).find(({ card, from }) => card === move.card && from === move.from);
  if (!held)
    return "You can play only a card in your hand, or the face-up card of one of your stacks, from where it lies.";
  const led = ledColour(state);
  if (led !== null && colourOf(cardOf(held)) !== led) return `You must follow the led colour, ${COLOURS[led]}.`;
  const allowed = legal(state, seat);
  if (allowed.includes(held)) return "A move has only a type, a card and the place that it comes from.";
  const instead = series([...new Set(allowed.map(({ card }) => `the ${title(card, state.comet)}`))], "or");
  return demandOf(state.trick) === "blackhole"
    ? `The Blackhole demands your strongest card, or a Whitehole. Play ${instead}.`
    : `The Sun demands a card with your most stars, ${sunEscapes(components(state))}. Play ${instead}.`;
}
