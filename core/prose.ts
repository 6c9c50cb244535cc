/** "1 trick", "2 tricks". */
export function count(n: number, one: string, many: string = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function series(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Stands for a seat's name in a game's text, until `named` fills it in. */
export function who(seat: number): string {
  return `{${seat}}`;
}

export function named(text: string, names: readonly string[]): string {
  return text.replace(/\{(\d+)\}/g, (_, seat: string) => names[Number(seat)] ?? `Seat ${Number(seat) + 1}`);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const BEGAN = "The game began.";

/** A first recap starts with the lobby's comings and goings, which are no news to a player. */
export function sinceStart(recap: readonly string[]): string[] {
  return recap.slice(recap.indexOf(BEGAN) + 1);
}

/** Fellow players in few words, people first: "Ann, Bo and 2 bots". */
export function company(names: readonly string[]): string {
  const people = names.filter((name) => !/^Bot \d+$/.test(name));
  const bots = names.length - people.length;
  const all = bots > 0 ? [...people, bots > 1 ? `${bots} bots` : "a bot"] : people;
  return series(all.length > 3 ? [...people.slice(0, 2), `${names.length - 2} others`] : all);
}

/** A score, with a true minus sign. */
export function numeral(score: number): string {
  return String(score).replace("-", "−");
}
