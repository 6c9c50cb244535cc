import fc from "fast-check";
import { expect, it } from "vitest";
import { canonical, clone, same } from "../../core/json.ts";

it("clones deeply", () => {
  const value = { hands: [[1], []], last: { card: null } };
  const copy = clone(value);
  expect(copy).toEqual(value);
  copy.hands[0].push(2);
  copy.last.card = 3;
  expect(value).toEqual({ hands: [[1], []], last: { card: null } });
});

it.each([
  [{ a: 1, b: [2] }, { b: [2], a: 1 }, true],
  [{ a: 1 }, { a: 1, b: 2 }, false],
  [{ a: 1, b: 2 }, { a: 1, c: 2 }, false],
  [{ a: 0 }, { a: "0" }, false],
  [[1, 2], [2, 1], false],
  [[], {}, false],
  [{}, null, false],
])("compares %j with %j: %s", (a, b, equal) => {
  expect([same(a, b), same(b, a)]).toEqual([equal, equal]);
});

it("compares with a very deep value without following it down", () => {
  let deep = [];
  for (let depth = 0; depth < 100_000; depth++) deep = [deep];
  expect(same({ from: 0 }, { from: deep })).toBe(false);
});

it("writes keys in code-unit order, with no spaces or undefined fields", () => {
  expect(canonical({ b: [1, { é: null, z: '"' }], a: undefined, B: 1e21, 10: true, 9: 0.5 })).toBe(
    '{"10":true,"9":0.5,"B":1e+21,"b":[1,{"z":"\\"","é":null}]}',
  );
});

it("keeps any JSON value through a clone and the canonical form", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => same(value, JSON.parse(canonical(clone(value))))),
    { seed: 1 },
  );
});
