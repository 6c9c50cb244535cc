export const COLOURS = ["red", "blue", "green", "yellow", "purple"] as const;
export type Colour = (typeof COLOURS)[number];

/** Each of the first three removes the one before it, and the soldier the assassin. */
export const CHARACTERS = ["soldier", "monk", "assassin", "farmer"] as const;
export type Character = (typeof CHARACTERS)[number];
export const SOLDIER = 0;
export const MONK = 1;
export const ASSASSIN = 2;
export const FARMER = 3;

/** By character: the one that it removes. */
export const PREY: readonly (number | null)[] = [ASSASSIN, SOLDIER, MONK, null];

export type CardName = `${Colour}-${Character}`;
/** `4 × colour + character`. */
export type Card = number;

export const CARD_NAMES: readonly CardName[] = COLOURS.flatMap((colour) =>
  CHARACTERS.map((character) => `${colour}-${character}` as const),
);
export const CARDS: ReadonlyMap<unknown, Card> = new Map(CARD_NAMES.map((name, card) => [name, card]));
export const DECK: readonly Card[] = CARD_NAMES.flatMap((_, card) => [card, card, card]);

export function colourOf(card: Card): number {
  return card >> 2;
}

export function characterOf(card: Card): number {
  return card & 3;
}

/** "red monk". */
export function title(name: CardName): string {
  return name.replace("-", " ");
}

/** "a monk", "an assassin". */
export function one(character: number): string {
  return `${character === ASSASSIN ? "an" : "a"} ${CHARACTERS[character]}`;
}
