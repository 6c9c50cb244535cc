import { describe, expect, it } from "vitest";
import { galo } from "../../../core/games/galo/rules.ts";
import { defaultOptions } from "../../../core/rules.ts";
import { deal, TABLES } from "./galo-positions.ts";

const POWERS = {
  all: ["whitehole", "moon", "sun", "blackhole"],
  "sun-moon": ["moon", "sun"],
  holes: ["whitehole", "blackhole"],
  none: [],
};

/** By the number of power cards, for 2 to 6 players: the lowest number left in, after a "?" if that card is in too. */
const PILES = {
  plain: { 4: ["1", "?1", "3", "?1", "?1"], 2: ["1", "1", "1", "3", "1"], 0: ["1", "2", "3", "1", "2"] },
  comet: { 4: ["?2", "?1", "?4", "?1", "?1"], 2: ["?2", "?2", "?2", "?4", "?2"], 0: ["?2", "?3", "?4", "?2", "?3"] },
};

const standard = (players, seed = 1) => deal({ players, ...defaultOptions(galo) }, seed);

describe("the box", () => {
  it("is for 2 to 6 players who talk openly, with all powers and a plain “?” by default", () => {
    expect(galo).toMatchObject({ players: [2, 3, 4, 5, 6], talk: "open", sides: [] });
    expect(defaultOptions(galo)).toEqual({ powers: "all", mystery: "plain" });
    expect(TABLES).toHaveLength(5 * 4 * 2);
  });

  it("has 30 cards, and six players use two boxes", () => {
    const box = galo.components(standard(3));
    expect(new Set(box).size).toBe(30);
    expect(galo.components(standard(6)).sort()).toEqual([...box, ...box].sort());
  });

  it("gives 7, 5, 3, 3 and 5 cards a colour to 2 to 6 players", () => {
    expect(galo.players.map((players) => galo.components(standard(players)).length / players / 2)).toEqual([
      7, 5, 3, 3, 5,
    ]);
  });

  it.each(galo.players)("shuffles the colours apart, and lets any of %i players lead first", (players) => {
    const views = Array.from({ length: 60 }, (_, seed) => galo.view(standard(players, seed), "all"));
    expect(new Set(views.map((view) => view.toPlay)).size).toBe(players);
    const tops = views.map((view) => ["blue", "yellow"].map((c) => view.players[0].stacks.find((s) => s.colour === c)));
    const ranks = tops.map((stacks) => stacks.map(({ up }) => up.split("-")[1]));
    expect(new Set(ranks.map(([blue]) => blue)).size).toBeGreaterThan(9);
    expect(ranks.filter(([blue, yellow]) => blue === yellow).length).toBeLessThan(20);
  });
});

describe.each(TABLES)("the deal for $players with $powers powers and a $mystery “?”", (table) => {
  const { players, powers, mystery } = table;
  const entry = PILES[mystery][POWERS[powers].length][players - 2];
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((number) => number >= Number(entry.at(-1)));
  const box = [...POWERS[powers], ...numbers, ...(entry.startsWith("?") ? ["mystery"] : [])];
  const ranks = players === 6 ? [...box, ...box] : box;
  const each = ranks.length / players;
  const stacked = Math.floor(each / 3);

  it("uses the same ruled pile in both colours", () => {
    const cards = ranks.flatMap((rank) => [`blue-${rank}`, `yellow-${rank}`]).sort();
    expect(galo.components(deal(table)).sort()).toEqual(cards);
    expect(galo.view(deal(table), null).deck.sort()).toEqual(cards);
  });

  it("shares each colour equally, with a third face down under cards of that colour, blue stacks first", () => {
    const colour = (card) => card.split("-")[0];
    const both = (n) => [...Array(n).fill("blue"), ...Array(n).fill("yellow")];
    for (const { hand, stacks } of galo.view(deal(table), "all").players) {
      expect(hand.map(colour)).toEqual(both(each - 2 * stacked));
      expect(stacks.map(({ up }) => colour(up))).toEqual(both(stacked));
      expect(stacks.map(({ down }) => colour(down))).toEqual(both(stacked));
    }
  });

  it("shows a hand only to its owner, face-up cards to all, and face-down cards to nobody", () => {
    const state = deal(table);
    const truth = galo.view(state, "all").players;
    for (const viewer of [null, ...truth.keys()]) {
      for (const [seat, { hand, stacks }] of galo.view(state, viewer).players.entries()) {
        expect(hand).toEqual(seat === viewer ? truth[seat].hand : null);
        expect(stacks).toEqual(truth[seat].stacks.map((stack) => ({ ...stack, down: null })));
      }
    }
  });
});
