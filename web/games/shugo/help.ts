import { describeProvince } from "../../../core/games/shugo/breakdown.ts";
import {
  CARDS,
  type CardName,
  CHARACTERS,
  characterOf,
  colourOf,
  one,
  PREY,
  title,
} from "../../../core/games/shugo/cards.ts";
import { NEIGHBOURS, PROVINCES, provincesOf, TEAMS, teamOf } from "../../../core/games/shugo/provinces.ts";
import type { Move } from "../../../core/games/shugo/state.ts";
import type { View } from "../../../core/games/shugo/view.ts";
import { capital, series, who } from "../../../core/prose.ts";
import type { BoardProps } from "../../board.ts";

export type Props = BoardProps<View, Move>;

const named = (provinces: readonly number[]): string[] => provinces.map((province) => PROVINCES[province]!);

export function cardHelp(name: CardName): string {
  const card = CARDS.get(name)!;
  const character = characterOf(card);
  const prey = PREY[character]!;
  const power =
    prey === null
      ? "Farmers score for a team with a soldier, a monk and an assassin beside them."
      : `If that gives you more ${CHARACTERS[character]}s there than the other team, you may remove ${one(prey)} of theirs.`;
  return `${capital(title(name))}: places ${one(character)} in ${series(named(provincesOf(colourOf(card))), "or")}. ${power}`;
}

export function pickHelp(view: View, seat: number, slot: number): string {
  const { card, face } = view.players[seat]!.row[slot]!;
  if (!card) return `Only ${who(seat)} knows this card. A teammate who takes it does so blind.`;
  if (face === "used") return `The ${title(card)} has been taken, and cannot be used again.`;
  const theirs = view.seat !== null && teamOf(view.seat) !== teamOf(seat);
  const note = theirs ? ` Only ${TEAMS[teamOf(seat)]} can take it.` : face === "down" ? " It lies face down." : "";
  return cardHelp(card) + note;
}

export function provinceLabel(view: View, province: number): string {
  const team = view.daimyo.indexOf(province);
  return describeProvince(view, province) + (team < 0 ? "" : ` The ${TEAMS[team]} Daimyo is here.`);
}

export function provinceHelp(view: View, province: number): string {
  return `${provinceLabel(view, province)} It touches ${series(named(NEIGHBOURS[province]!))}.`;
}

/** Why a province that the legal moves leave out cannot be entered. */
export function whyNot(view: View, province: number): string {
  return view.daimyo.includes(province)
    ? "You cannot enter the other Daimyo’s province."
    : "Your Daimyo marches only to a neighbouring province.";
}
