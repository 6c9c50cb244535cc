import fc from "fast-check";
import { expect, it } from "vitest";
import { arrange, fromWords, pick, quickRandom, shuffle } from "../../core/random.ts";

it("rejects exactly the words that would bias a draw", () => {
  // 2³² leaves 6 over when divided by 10.
  const words = [2 ** 32 - 1, 2 ** 32 - 6, 2 ** 32 - 7, 42];
  const random = fromWords(() => words.shift());
  expect([random.below(10), random.below(10)]).toEqual([9, 2]);
  expect(fromWords(() => 2 ** 32 - 1).below(16)).toBe(15);
});

it("repeats for one seed, and differs for another", () => {
  const draws = (random) => Array.from({ length: 8 }, () => random.below(1000));
  expect(draws(quickRandom(1))).toEqual(draws(quickRandom(1)));
  expect(draws(quickRandom(1))).not.toEqual(draws(quickRandom(2)));
});

it("picks every item, and nothing else", () => {
  const random = quickRandom(1);
  expect(new Set(Array.from({ length: 50 }, () => pick(["a", "b", "c"], random)))).toEqual(new Set("abc"));
});

it("shuffles into each order by exactly one sequence of draws", () => {
  const orders = Array.from({ length: 24 }, (_, sequence) => {
    let rest = sequence;
    const below = (n) => {
      const draw = rest % n;
      rest = Math.floor(rest / n);
      return draw;
    };
    return shuffle([..."abcd"], { below }).join("");
  });
  expect(new Set(orders).size).toBe(24);
});

it("finds an arrangement whenever one exists", () => {
  const row = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 8, maxLength: 8 }), fc.integer(), (grid, seed) => {
      const fits = (slot, item) => slot === item || grid[slot][item] === 0;
      const arranged = arrange([...grid.keys()], fits, quickRandom(seed));
      expect(arranged.toSorted()).toEqual([...grid.keys()]);
      expect(arranged.filter((item, slot) => !fits(slot, item))).toEqual([]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it("says when no arrangement exists", () => {
  expect(() => arrange([1, 2], (_, item) => item === 1, quickRandom(1))).toThrow("No arrangement fits");
});
