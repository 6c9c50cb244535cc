// How long each level thinks: `npm run bench -- decisions [GAME...] [POSITIONS]`.
import { LEVELS } from "../../core/bots/levels.ts";
import { columns } from "../../core/bots/report.ts";
import { chooseMove } from "../../core/bots/search.ts";
import { quantile } from "../../core/bots/tally.ts";
import { clone } from "../../core/json.ts";
import { pick, quickRandom, shuffle } from "../../core/random.ts";
import { defaultOptions } from "../../core/rules.ts";
import { gamesAndCount } from "./measure/arguments.ts";
import { cpuTime } from "./measure/cpu.ts";

/** The longest that a decision may take, in milliseconds. */
const LIMITS = { easy: 300, normal: 300, hard: 2000 };

/** Positions with a choice to make, drawn evenly from whole games between easy bots. */
function positions(rules, players: number, count: number) {
  const random = quickRandom(players);
  const found = [];
  while (found.length < 4 * count) {
    const state = rules.setup(players, defaultOptions(rules), random);
    for (let waiting = rules.waitingFor(state); waiting.length > 0; waiting = rules.waitingFor(state)) {
      const seat = pick(waiting, random);
      if (rules.legal(state, seat).length > 1) found.push({ state: clone(state), seat });
      rules.play(state, seat, chooseMove(rules, state, seat, "easy", random), random);
    }
  }
  return shuffle(found, random).slice(0, count);
}

function rows(rules, players: number, count: number) {
  const random = quickRandom(1);
  const sample = positions(rules, players, count);
  return LEVELS.map((level) => {
    const times = sample.map(({ state, seat }) => {
      const start = cpuTime();
      chooseMove(rules, state, seat, level, random);
      return cpuTime() - start;
    });
    const [mean, most] = [times.reduce((sum, time) => sum + time) / count, quantile(times, 1)];
    const figures = [mean, quantile(times, 0.95), most].map((time) => time.toFixed(1));
    return [rules.name, players, level, ...figures, `${LIMITS[level]}, ${most < LIMITS[level] ? "met" : "MISSED"}`];
  });
}

export default function decisions(words: string[]) {
  const { games, count } = gamesAndCount(words, 100);
  const measured = games.flatMap((rules) =>
    [...new Set([rules.players[0], rules.players.at(-1)])].flatMap((players) => rows(rules, players, count)),
  );
  console.log(`Milliseconds of CPU for a decision, over ${count} positions with a choice.\n`);
  console.log(columns([["Game", "Players", "Level", "Mean", "95th percentile", "Most", "Limit"], ...measured]));
}
