import { ASSASSIN, type Card, CHARACTERS, characterOf, colourOf, FARMER, MONK, PREY, SOLDIER } from "./cards.ts";
import { PROVINCES, provinceColour, TEAMS } from "./provinces.ts";

/** How many tokens lie on the board, indexed by `at`. */
export type Tokens = number[];

export function noTokens(): Tokens {
  return Array(PROVINCES.length * TEAMS.length * CHARACTERS.length).fill(0);
}

export function at(province: number, team: number, character: number): number {
  return province * 8 + team * 4 + character;
}

export function places(card: Card, province: number): boolean {
  return colourOf(card) === provinceColour(province);
}

/** How many more of a character a team has in a province than the other team. */
export function lead(tokens: Tokens, province: number, team: number, character: number): number {
  return tokens[at(province, team, character)]! - tokens[at(province, 1 - team, character)]!;
}

/** Asked before the card's token is placed, when a tie is enough: the new token breaks it. */
export function mayRemove(tokens: Tokens, province: number, team: number, card: Card): boolean {
  const character = characterOf(card);
  const prey = PREY[character]!;
  if (prey === null || !places(card, province)) return false;
  return lead(tokens, province, team, character) >= 0 && tokens[at(province, 1 - team, prey)]! > 0;
}

/** What a Daimyo's arrival does to a province's tokens. */
export function arrive(tokens: Tokens, province: number, team: number, card: Card, remove: boolean): void {
  if (places(card, province)) tokens[at(province, team, characterOf(card))]!++;
  if (remove) tokens[at(province, 1 - team, PREY[characterOf(card)]!)]!--;
}

function hasFullSet(tokens: Tokens, province: number, team: number): boolean {
  const first = at(province, team, 0);
  return tokens[first + SOLDIER]! > 0 && tokens[first + MONK]! > 0 && tokens[first + ASSASSIN]! > 0;
}

/** A team with a soldier, a monk and an assassin in a province scores both teams' farmers there. */
export function harvest(tokens: Tokens, province: number, team: number): number {
  return hasFullSet(tokens, province, team) ? tokens[at(province, 0, FARMER)]! + tokens[at(province, 1, FARMER)]! : 0;
}

export function provinceScore(tokens: Tokens, province: number, team: number): number {
  let points = harvest(tokens, province, team);
  for (let character = 0; character < CHARACTERS.length; character++) {
    if (lead(tokens, province, team, character) > 0) points++;
  }
  return points;
}

export function scores(tokens: Tokens): number[] {
  return TEAMS.map((_, team) => PROVINCES.reduce((sum, _, province) => sum + provinceScore(tokens, province, team), 0));
}
