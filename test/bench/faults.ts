import { printReport } from "../simulation/report.ts";
import { storm } from "../simulation/storm.ts";
import { sizeAndSeed } from "../simulation/words.ts";

/** `faults [MOVES] [SEED]`: all five games under every fault. Ctrl-C stops the play, and judges what there is. */
export default async function faults(words: string[]) {
  const [moves, seed] = sizeAndSeed(words, "moves", 10_000);
  let [tenths, stopped] = [0, false];
  process.once("SIGINT", () => {
    stopped = true;
  });
  const goesOn = ({ moves: made, violations }) => {
    if (made >= ((tenths + 1) * moves) / 10) console.error(`${++tenths}0%`);
    return !stopped && violations.length === 0;
  };
  printReport(await storm({ seed, moves, tables: 40, goesOn }));
}
