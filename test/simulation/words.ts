import { UsageError } from "../bench/measure/arguments.ts";

/** Reads words such as `100,000 7`: the size of a run, and its seed. */
export function sizeAndSeed(words, unit, usualSize) {
  const numbers = words.map((word) => word.replace(/[,_]/g, ""));
  if (numbers.length > 2 || !numbers.every((word) => /^[1-9]\d{0,8}$/.test(word)))
    throw new UsageError(`Give a number of ${unit}, and perhaps a seed, not “${words.join(" ")}”.`);
  return [Number(numbers[0] ?? usualSize), Number(numbers[1] ?? 1)];
}
