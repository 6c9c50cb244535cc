import { describe, expect, it } from "vitest";
import { ATLAS, JUMPS } from "../../../core/games/prohibition/atlas.ts";
import { CORDON } from "../../../core/games/prohibition/hunch.ts";
import {
  AREAS,
  chokepoints,
  distances,
  LENDERS,
  NAMED,
  NUMBERED,
  PRICES,
  ROADS,
  STATIONS,
  SUPPLIES,
  signOf,
  stepsTo,
} from "../../../core/games/prohibition/map.ts";
import { routesFrom } from "../../../core/games/prohibition/routes.ts";
import { prohibition as rules } from "../../../core/games/prohibition/rules.ts";
import { pick, quickRandom, shuffle } from "../../../core/random.ts";

const at = (area) => ({ x: ATLAS[area - 1][1], y: ATLAS[area - 1][2] });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const pairs = (items) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));
const roads = pairs(AREAS).filter(([a, b]) => ROADS[a].includes(b));
const side = (a, b, c) => (at(b).x - at(a).x) * (at(c).y - at(a).y) - (at(b).y - at(a).y) * (at(c).x - at(a).x);
const gap = (a, b) => Math.hypot(at(a).x - at(b).x, at(a).y - at(b).y);

describe("the map", () => {
  it("has 83 differently signed areas of the designer's five kinds", () => {
    expect([NUMBERED, NAMED, SUPPLIES, STATIONS, LENDERS].map((kind) => kind.length)).toEqual([51, 24, 4, 2, 2]);
    expect(AREAS).toEqual(Array.from({ length: 83 }, (_, index) => index + 1));
    expect(new Set(AREAS.map(signOf)).size).toBe(83);
  });

  it("has two-way roads that never cross or brush another area", () => {
    for (const area of AREAS) for (const next of ROADS[area]) expect(ROADS[next]).toContain(area);
    const crossing = pairs(roads).filter(
      ([[a, b], [c, d]]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0,
    );
    expect(crossing).toEqual([]);
    const brushes = ([a, b], c) =>
      Math.max(gap(a, c), gap(b, c)) < gap(a, b) && Math.abs(side(a, b, c)) / gap(a, b) < 50;
    expect(roads.filter((road) => AREAS.some((area) => !road.includes(area) && brushes(road, area)))).toEqual([]);
    expect(Math.min(...pairs(AREAS).map(([a, b]) => gap(a, b)))).toBeGreaterThan(80);
  });

  it("puts the supplies at the compass points, two at $200 and two at $300, each with three roads or more", () => {
    const furthest = (measure) => signOf(SUPPLIES.toSorted((a, b) => measure(at(b)) - measure(at(a)))[0]);
    expect([({ y }) => -y, ({ x }) => x, ({ y }) => y, ({ x }) => -x].map(furthest)).toEqual([
      "Canadian Border",
      "Atlantic City",
      "Mexican Border",
      "Illegal Factory",
    ]);
    expect(SUPPLIES.map((area) => PRICES[area]).sort()).toEqual([200, 200, 300, 300]);
    for (const area of SUPPLIES) expect(ROADS[area].length).toBeGreaterThanOrEqual(3);
    expect(STATIONS.map((area) => at(area).x < 550)).toEqual([true, false]);
  });

  it("has five or six steps between a typical pair of areas", () => {
    const typical = mean(pairs(AREAS).map(([a, b]) => distances(a)[b]));
    expect(typical).toBeGreaterThan(5);
    expect(typical).toBeLessThan(6);
  });

  it("pays $100 to $400, and never less further from a supply", () => {
    const remoteness = (area) => Math.min(...SUPPLIES.map((supply) => distances(supply)[area]));
    expect(new Set(NAMED.map((area) => PRICES[area]))).toEqual(new Set([100, 200, 300, 400]));
    expect(pairs(NAMED).filter(([a, b]) => (remoteness(a) - remoteness(b)) * (PRICES[a] - PRICES[b]) < 0)).toEqual([]);
  });

  it("spreads the ten “go to” areas over the numbered ones", () => {
    expect(NUMBERED.filter((area) => JUMPS.includes(area))).toHaveLength(10);
    expect(Math.min(...pairs(JUMPS).map(([a, b]) => distances(a)[b]))).toBeGreaterThanOrEqual(4);
    for (const area of AREAS) expect(Math.min(...JUMPS.map((jump) => distances(jump)[area]))).toBeLessThanOrEqual(3);
  });

  it("never offers over 250 routes, even from jail with tips to spare", () => {
    const choices = (starts) => starts.flatMap((start) => routesFrom(start)).length;
    expect(
      Math.max(...AREAS.map((area) => choices([area])), ...STATIONS.map((area) => choices(ROADS[area]))),
    ).toBeLessThanOrEqual(250);
  });

  it("keeps lenders over two steps from supplies, so that no turn passes a supply, borrows and comes back", () => {
    for (const lender of LENDERS) for (const supply of SUPPLIES) expect(distances(lender)[supply]).toBeGreaterThan(2);
  });

  it("finds exactly the roadblocks that would cut it", () => {
    const random = quickRandom(1);
    for (let trial = 0; trial < 60; trial++) {
      const blocks = shuffle([...NUMBERED], random).slice(0, 5);
      const cutsOff = (all) => {
        const steps = stepsTo(STATIONS[1], all);
        return AREAS.some((area) => !all.includes(area) && steps[area] === Infinity);
      };
      const open = NUMBERED.filter((area) => !blocks.includes(area));
      const found = chokepoints(blocks);
      expect(open.filter((area) => found.has(area))).toEqual(
        open.filter((area) => cutsOff(blocks) || cutsOff([...blocks, area])),
      );
    }
  });
});

describe("the six worst roadblocks", () => {
  /** From a named area to a supply, to a named area, to another. */
  function missionSteps(blocks) {
    const from = NAMED.map((area) => stepsTo(area, blocks));
    const meanTo = (goals) => mean(from.flatMap((steps) => goals.map((goal) => steps[goal])));
    return 2 * meanTo(SUPPLIES) + (meanTo(NAMED) * 24) / 23;
  }

  const openTo = (blocks) => {
    const cuts = chokepoints(blocks);
    return NUMBERED.filter((area) => !blocks.includes(area) && !cuts.has(area));
  };

  /** Moves one roadblock at a time for as long as that lengthens missions. */
  function worsen(start) {
    let worst = { blocks: start, steps: missionSteps(start) };
    for (let slot = 0, settled = 0; settled < 6; slot = (slot + 1) % 6, settled++) {
      const others = worst.blocks.toSpliced(slot, 1);
      for (const area of openTo(others)) {
        const blocks = others.toSpliced(slot, 0, area);
        const steps = missionSteps(blocks);
        if (steps > worst.steps) [worst, settled] = [{ blocks, steps }, 0];
      }
    }
    return worst.steps;
  }

  it("are the bots' cordon, as far as hill climbing from it and from random starts can tell", () => {
    const random = quickRandom(1);
    const scatter = (blocks) => (blocks.length === 6 ? blocks : scatter([...blocks, pick(openTo(blocks), random)]));
    expect(openTo(CORDON.slice(1))).toContain(CORDON[0]);
    expect(Math.max(...[CORDON, scatter([]), scatter([]), scatter([])].map(worsen))).toBe(missionSteps(CORDON));
  });

  it("lengthen a typical mission from 18 steps to 29, so that four each still fit well inside 60 rounds", () => {
    expect([missionSteps([]), missionSteps(CORDON)].map(Math.round)).toEqual([18, 29]);
    expect((4 * missionSteps(CORDON)) / 3).toBeLessThan(45);
  });

  it("let nine games in ten end by the cards, though they stand from the start", () => {
    const byCards = Array.from({ length: 30 }, (_, seed) => {
      const random = quickRandom(seed);
      const state = rules.setup(4, {}, random);
      state.police[0].blocks = CORDON.slice(0, 3);
      state.police[1].blocks = CORDON.slice(3);
      for (let [seat] = rules.waitingFor(state); seat !== undefined; [seat] = rules.waitingFor(state))
        rules.play(
          state,
          seat,
          seat % 2 ? { type: "end" } : rules.tactics.policy(state, seat, rules.legal(state, seat), random),
          random,
        );
      return rules.view(state, null).missionsLeft === 0;
    });
    expect(byCards.filter(Boolean).length).toBeGreaterThanOrEqual(27);
  });
});
