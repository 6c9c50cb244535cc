import { afterEach, beforeEach, expect, it } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../core/time.ts";
import { ROWS } from "../../functions/store/rows.ts";
import { sweep, tick } from "../../functions/worker/clock.ts";
import { startGame } from "../support/client.ts";
import { startWorld } from "../support/world.ts";

let world, players;
beforeEach(async () => {
  world = await startWorld();
  players = await world.people(2);
  await tick(world.services);
});
afterEach(() => world.stop());

/** Games that the worker never hears of, each started `gap` after the last. */
async function unheard(count, gap) {
  const ids = [];
  while (ids.length < count) {
    ids.push(await startGame(players, { turnSeconds: null }));
    world.now += gap;
  }
  world.changed.clear();
  return ids;
}

/** An instance that is killed at its nth database call. */
function dyingAt(nth) {
  let calls = 0;
  const send = (command) => (++calls < nth ? world.dynamo.send(command) : Promise.reject(new Error("Timed out")));
  return world.instance({ send }).services;
}

const poked = async (ids) => {
  const found = await world.services.directory.getMany(ids.map(ROWS.gamePoke));
  return ids.filter((id) => found(ROWS.gamePoke(id)));
};

it("gets through a long outage, though no one run lives to see its end", async () => {
  const ids = await unheard(4, 5 * DAY);
  for (let run = 0; run < 20; run++) await sweep(dyingAt(30), world.now).catch(() => {});
  expect(await poked(ids)).toEqual(ids);
});

it("gets through a busy day a few entries at a time", async () => {
  const ids = await unheard(20, MINUTE);
  world.now += HOUR;
  for (let run = 0; run < 30; run++) await sweep(dyingAt(20), world.now, 3).catch(() => {});
  expect(await poked(ids)).toEqual(ids);
});

it("leaves a tick time for its timers while it is behind", async () => {
  await startGame(players, { turnSeconds: 60 });
  await world.settle();
  world.now += 100 * DAY;
  function send(command) {
    if (command.input.IndexName === "byTime") world.now += SECOND;
    return world.dynamo.send(command);
  }
  await tick(world.instance({ send }).services);
  expect(world.mail.filter(({ subject }) => /A bot played/.test(subject))).toHaveLength(1);
});
