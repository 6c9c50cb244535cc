import { count, who } from "../../prose.ts";
import type { Tell } from "../../rules.ts";
import { CARD_NAMES, type Card, MYSTERY, rankOf, signed, title } from "./cards.ts";
import type { State } from "./state.ts";
import { type Marks, points, winningPlace } from "./trick.ts";

const spell = (state: State, card: Card): string => title(CARD_NAMES[card]!, state.comet);

export function spellMarks({ stars, volcanoes }: Marks): string {
  return `${count(stars, "star")} and ${count(volcanoes, "volcano", "volcanoes")}`;
}

export function tellCard(state: State, seat: number, card: Card, uncovered: Card | undefined, tell: Tell): void {
  const under = uncovered === undefined ? "" : `, and turned up the ${spell(state, uncovered)}`;
  tell(`${who(seat)} ${state.trick.length === 0 ? "led" : "played"} the ${spell(state, card)}${under}.`);
}

export function tellTrick(state: State, winner: number, marks: Marks, tell: Tell): void {
  const { trick } = state;
  const card = trick[winningPlace(trick)]!;
  const strongest = Math.max(...trick);
  const upset = card === strongest ? "" : `, which defeats the ${spell(state, strongest)}`;
  const swapped = state.comet && trick.some((each) => rankOf(each) === MYSTERY) ? " after the Comet’s swap" : "";
  const won = `${who(winner)} won trick ${state.trickNumber} with the ${spell(state, card)}${upset}`;
  tell(`${won}. It scored ${signed(points(marks))}, with ${spellMarks(marks)}${swapped}.`);
}
