import { type Card, DISCIPLINE_OF, type Discipline, prey } from "./cards.ts";

/**
 * A clan's discipline, from everyone's cards by seat. Starting from the Daimyo's card and yielding only to more cards
 * lets it decide at two against two.
 */
export function disciplineOf(cards: readonly Card[], daimyo: number): Discipline | null {
  let chosen: Discipline | null = null;
  let most = 1;
  for (let step = 0; step < cards.length; step += 2) {
    const discipline = DISCIPLINE_OF[cards[(daimyo + step) % cards.length]!]!;
    let matching = 0;
    for (let seat = daimyo % 2; seat < cards.length; seat += 2) {
      if (DISCIPLINE_OF[cards[seat]!] === discipline) matching++;
    }
    if (matching <= most) continue;
    chosen = discipline;
    most = matching;
  }
  return chosen;
}

export function dominantClan(frog: Discipline | null, dragon: Discipline | null): number | null {
  if (frog === dragon) return null;
  return frog !== null && (dragon === null || prey(frog) === dragon) ? 0 : 1;
}
