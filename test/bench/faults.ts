import { printReport } from "../simulation/report.ts";
import { storm } from "../simulation/storm.ts";
import { sizeAndSeed } from "../simulation/words.ts";

/** `faults [MOVES] [SEED]`: all five games under every fault. */
export default async function faults(words: string[]) {
  const [moves, seed] = sizeAndSeed(words, "moves", 10_000);
  let tenths = 0;
  const progress = (made: number) => {
    if (made >= ((tenths + 1) * moves) / 10) console.error(`${++tenths}0%`);
  };
  printReport(await storm({ seed, moves, tables: 40, progress }));
}
