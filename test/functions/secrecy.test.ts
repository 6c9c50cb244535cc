import { afterAll, beforeAll, expect, it } from "vitest";
import { CATALOGUE } from "../../core/games/registry.ts";
import { clone } from "../../core/json.ts";
import { quickRandom } from "../../core/random.ts";
import { sightOfStep } from "../../core/table/sight.ts";
import { gameAnswer } from "../../functions/games/answer.ts";
import { gameLetter, pushFor } from "../../functions/notices/game-letters.ts";
import { asText } from "../../functions/notices/letter.ts";
import { survey } from "../../functions/worker/scene.ts";
import { seatedTable } from "../support/table.ts";
import { startWorld } from "../support/world.ts";

let world;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

/** The same table and entry, with all that is hidden from a viewer changed: the deal, the seed, and others' moves and lines. */
function otherWorld(rules, { entry, table }, viewer) {
  const state = clone(table.state);
  rules.redeal(state, viewer, quickRandom(table.seq));
  const recent = table.recent.map((line) =>
    line.to && !line.to.includes(viewer) ? { ...line, text: "Another secret." } : line,
  );
  const hidden = entry.type === "move" && entry.seat !== viewer && { move: { type: "other" }, via: "plan", seen: 0 };
  return { entry: { ...entry, ...hidden }, table: { ...table, state, recent, seed: "00".repeat(32), salts: "" } };
}

async function received(step, viewer) {
  const { table } = step;
  const scene = await survey(world.services, table);
  const owed = scene.owed[viewer]?.find(({ kind }) => kind === "turn");
  return {
    game: gameAnswer(table, viewer === null ? "spectator" : `p${viewer}`),
    log: sightOfStep(step, viewer),
    email: owed && asText(await gameLetter(world.services, scene, owed, { timeZone: "UTC" })),
    push: owed && pushFor(world.services, scene, owed),
  };
}

it.each(CATALOGUE.map((rules) => [rules.id, rules]))(
  "sends nobody in %s an answer, log entry, email or push that depends on a secret",
  async (id, rules) => {
    const game = seatedTable(id, 4);
    const random = quickRandom(3);
    let emails = 0;
    for (let move = 0; move < 90 && game.table.status === "playing"; move++) {
      for (const viewer of move % 7 === 0 ? [null, 0, 1, 2, 3] : []) {
        const step = game.steps.at(-1);
        const truth = await received(step, viewer);
        expect(await received(otherWorld(rules, step, viewer), viewer), `move ${move}, viewer ${viewer}`).toEqual(
          truth,
        );
        if (truth.email) emails++;
      }
      game.moveAtRandom(random);
    }
    expect(emails).toBeGreaterThan(3);
  },
);
