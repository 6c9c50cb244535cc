import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { quickRandom } from "../../core/random.ts";
import { newId } from "../../functions/keys.ts";
import { connect, localConfig } from "../../functions/store/client.ts";
import { take } from "../../functions/store/directory.ts";
import { Log } from "../../functions/store/log.ts";
import { ROWS } from "../../functions/store/rows.ts";
import { sweep } from "../../functions/worker/clock.ts";
import { seatedTable } from "../support/table.ts";
import { startWorld } from "../support/world.ts";

let world;
beforeAll(async () => {
  // These tests hold for any DynamoDB server.
  world = await startWorld({ DYNAMODB_ENDPOINT: process.env.TEST_DYNAMODB_ENDPOINT });
});
afterAll(() => world.stop());

describe("the log", () => {
  function someSteps(moves, at = 0) {
    const game = seatedTable("galo", 4, { at });
    const [id, random] = [newId(), quickRandom(1)];
    for (let move = 0; move < moves; move++) game.moveAtRandom(random);
    return game.steps.map(({ entry, table }) => ({ entry, table: { ...table, id } }));
  }
  const coldLog = () => world.instance().services.log;

  it("reads a game of any length in one query, cold or warm", async () => {
    const warm = coldLog();
    for (const step of someSteps(20)) {
      expect(await world.services.log.append(step)).toBe(true);
      for (const log of [coldLog(), warm]) {
        world.calls.length = 0;
        expect(await log.read(step.table.id)).toEqual(step.table);
        expect(world.calls).toEqual(["Query"]);
      }
    }
  });

  it("gives the steps from any entry on, across pages", async () => {
    const steps = someSteps(18);
    for (const step of steps) await world.services.log.append(step);
    for (const from of [0, 7, 8, 21, 22, 99])
      expect(await take(coldLog().steps(steps[0].table.id, from, 3))).toEqual(steps.slice(from));
  });

  it("never overwrites an entry", async () => {
    const [first] = someSteps(0);
    await world.services.log.append(first);
    expect(
      await coldLog().append({ entry: { ...first.entry, hash: "other" }, table: { ...first.table, hash: "other" } }),
    ).toBe(false);
    expect(await coldLog().read(first.table.id)).toEqual(first.table);
  });

  it("knows its own write when the answer to it was lost", async () => {
    const flaky = connect(
      localConfig((({ hostname, port }) => `http://${hostname}:${port}`)(await world.dynamo.config.endpoint())),
    );
    let dropped = 0;
    const dropFirst = (next) => async (call) => {
      const result = await next(call);
      if (dropped++ === 0) throw Object.assign(new Error("timed out"), { name: "TimeoutError" });
      return result;
    };
    flaky.middlewareStack.add(dropFirst, { step: "deserialize", priority: "high" });
    expect(await new Log(flaky, world.services.log.name).append(someSteps(0)[0])).toBe(true);
    expect(dropped).toBe(2);
    flaky.destroy();
  });

  it("drops a remembered head that the log does not hold", async () => {
    const steps = someSteps(1);
    const log = coldLog();
    await log.append(steps[0]);
    const pretending = {
      send: async (command) => (command instanceof PutItemCommand ? {} : world.dynamo.send(command)),
    };
    Object.assign(log, { client: pretending });
    await log.append(steps[1]);
    expect(await log.read(steps[0].table.id)).toEqual(steps[0].table);
  });

  it("finds the games that changed in a time that spans midnight", async () => {
    const midnight = Date.parse("2030-01-02");
    const games = [midnight - 5000, midnight - 1, midnight + 1].map((at) => someSteps(2, at));
    for (const step of games.flat()) await world.services.log.append(step);
    const { directory } = world.services;
    await directory.change(ROWS.sweep(), () => ({ data: { until: midnight - 10 } }));
    await sweep({ ...world.services, now: () => midnight + 10 }, midnight + 10);
    const pokes = await Promise.all(games.map(([{ table }]) => directory.get(ROWS.gamePoke(table.id))));
    expect(pokes.map(Boolean)).toEqual([false, true, true]);
  });
});

describe("the directory", () => {
  const key = (pk, sk = "row") => ({ pk, sk });

  it("writes and deletes only the version that was read", async () => {
    const { directory } = world.services;
    const at = key(newId());
    const first = await directory.put(at, { data: { text: "Bôsen 🎴" } }, null);
    expect(await directory.put(at, { data: 2 }, null)).toBeNull();
    expect((await directory.get(at)).data).toEqual({ text: "Bôsen 🎴" });
    const second = await directory.put(at, { data: 2 }, first);
    expect([await directory.put(at, { data: 3 }, first), await directory.remove(first)]).toEqual([null, false]);
    expect([await directory.remove(second), await directory.get(at)]).toEqual([true, null]);
  });

  it("reads more keys than one batch takes, with repeats and gaps", async () => {
    const { directory } = world.services;
    const keys = Array.from({ length: 130 }, () => key(newId()));
    for (const [data, each] of keys.entries()) if (data % 10 === 0) await directory.put(each, { data }, null);
    const found = await directory.getMany([...keys, ...keys]);
    expect(keys.map((each) => found(each)?.data)).toEqual(keys.map((_, index) => (index % 10 ? undefined : index)));
  });

  it("lists by prefix, by rank and by timer", async () => {
    const { directory } = world.services;
    const pk = newId();
    for (const n of [1, 2, 3])
      await directory.put(key(pk, `a#${n}`), { data: n, due: n, listed: { list: pk, rank: String(9 - n) } }, null);
    await directory.put(key(pk, "b#1"), { data: 0 }, null);
    const under = async (range) => (await take(directory.under(key(pk, "a#"), range))).map(({ data }) => data);
    expect([
      await under({ page: 1 }),
      await under({ to: "2", descending: true }),
      await under({ from: "3", to: "2" }),
    ]).toEqual([[1, 2, 3], [2, 1], []]);
    expect((await take(directory.listed(pk, { from: "7" }))).map((row) => row.key.sk)).toEqual(["a#2", "a#1"]);
    await directory.change(key(pk, "a#1"), ({ data }) => ({ data }));
    expect((await directory.timers(2, 10)).filter((timer) => timer.key.pk === pk)).toEqual([
      { key: key(pk, "a#2"), due: 2 },
    ]);
  });
});
