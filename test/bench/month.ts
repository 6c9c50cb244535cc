import { month } from "../simulation/month.ts";
import { printReport } from "../simulation/report.ts";
import { sizeAndSeed } from "../simulation/words.ts";

/** `month [GAMES] [SEED]`: a month of games on a simulated clock. */
export default async function aMonth(words: string[]) {
  const [games, seed] = sizeAndSeed(words, "games", 200);
  printReport(await month({ seed, games }));
}
