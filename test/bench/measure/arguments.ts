import { CATALOGUE } from "../../../core/games/registry.ts";
import { series } from "../../../core/prose.ts";

/** A mistake on the command line, which is shown without a stack trace. */
export class UsageError extends Error {}

/** Reads words such as `galo shugo 400`: which games to measure (all by default), and how many to play of each. */
export function gamesAndCount(words: string[], usualCount: number) {
  const isCount = (word: string) => /^[1-9]\d*$/.test(word);
  const named = words
    .filter((word) => !isCount(word))
    .map((word) => {
      const rules = CATALOGUE.find(({ id }) => id === word.toLowerCase());
      if (rules) return rules;
      const ids = CATALOGUE.map(({ id }) => id);
      throw new UsageError(`“${word}” is neither a number of games to play nor one of ${series(ids, "or")}.`);
    });
  return { games: named.length > 0 ? named : CATALOGUE, count: Number(words.findLast(isCount) ?? usualCount) };
}
