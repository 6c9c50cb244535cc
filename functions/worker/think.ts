import { randomInt } from "node:crypto";
import type { Level } from "../../core/bots/levels.ts";
import { chooseMove } from "../../core/bots/search.ts";
import { quickRandom } from "../../core/random.ts";
import type { AnyMove } from "../../core/rules.ts";
import { rulesOf, type Table } from "../../core/table/table.ts";

/** All that a bot is given. The game's seed is not among it. */
export interface Question extends Pick<Table, "rules" | "version" | "state"> {
  seat: number;
  level: Level;
}

export function questionFor({ rules, version, state, seats }: Table, seat: number): Question {
  return { rules, version, state, seat, level: seats[seat]!.level };
}

export function answer(question: Question): AnyMove {
  return chooseMove(rulesOf(question), question.state, question.seat, question.level, quickRandom(randomInt(2 ** 32)));
}
