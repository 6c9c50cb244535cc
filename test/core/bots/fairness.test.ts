import { describe, expect, it } from "vitest";
import { chooseMove } from "../../../core/bots/search.ts";
import { CATALOGUE } from "../../../core/games/registry.ts";
import { clone, same } from "../../../core/json.ts";
import { quickRandom } from "../../../core/random.ts";
import { sample } from "../conformance/walk.ts";

/** Every position at the easy level, and fewer at the costlier ones. */
const levelsAt = (index) => ["easy", ...(index % 3 === 0 ? ["normal"] : []), ...(index % 12 === 0 ? ["hard"] : [])];

const tables = CATALOGUE.flatMap((rules) => rules.players.map((players) => [rules.name, players, rules]));

describe.each(tables)("a bot in %s for %i", (_, players, rules) => {
  it("makes a legal move, and the same one when everything hidden from it is redealt", () => {
    const decisions = [...sample(rules, players, 3, 12)].filter(({ legal }) => legal.length > 1);
    let differing = 0;
    for (const [index, { state, seat, legal, where }] of decisions.entries()) {
      const before = clone(state);
      const redealt = clone(state);
      rules.redeal(redealt, seat, quickRandom(1000 + index));
      if (!same(state, redealt)) differing++;
      for (const level of levelsAt(index)) {
        const move = chooseMove(rules, state, seat, level, quickRandom(index));
        expect(legal, `${where}, ${level}`).toContainEqual(move);
        expect(chooseMove(rules, redealt, seat, level, quickRandom(index)), `${where}, ${level}`).toEqual(move);
      }
      expect(state, `${where}: thinking changed the game`).toEqual(before);
    }
    expect(differing).toBeGreaterThan(5);
  });
});
