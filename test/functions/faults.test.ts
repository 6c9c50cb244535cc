import { describe, expect, it } from "vitest";
import { CATALOGUE } from "../../core/games/registry.ts";
import { VIAS } from "../../core/table/entry.ts";
import { HOUR } from "../../core/time.ts";
import { connect, localConfig } from "../../functions/store/client.ts";
import { createTables } from "../../functions/store/create-tables.ts";
import { LOCAL_NAMES } from "../../functions/store/tables.ts";
import { RATES, START, storm } from "../simulation/storm.ts";
import { startDatabase } from "../support/world.ts";

/** Passes each of a store's commands through `alter`. */
function intercept(store, alter) {
  const { client } = store;
  store.client = { send: (command) => alter(command, () => client.send(command)) };
}

function unconditionally({ input }, send) {
  input.ConditionExpression = undefined;
  return send();
}

describe("the service under every fault", () => {
  it("keeps its promises in all five games", async () => {
    const report = await storm({ seed: 1, moves: 2500, tables: 15 });
    expect(report.violations).toEqual([]);
    expect(Object.keys(report.faults).sort()).toEqual(Object.keys(RATES).sort());
    expect(Object.keys(report.games).sort()).toEqual(CATALOGUE.map(({ id }) => id).sort());
    expect(Object.keys(report.moves).sort()).toEqual([...VIAS].sort());
    expect(Object.keys(report.entries)).toEqual(expect.arrayContaining(["tookBack", "reseated", "pause", "offered"]));
    expect(report.endings.finished).toBeGreaterThan(0);
    expect(report.checks["each turn gets its notice"]).toBeGreaterThan(10);
  }, 600_000);

  it("runs the same way from the same seed, and otherwise from another", async () => {
    const run = (seed) => storm({ seed, moves: 80, tables: 3 });
    const first = await run(7);
    expect(await run(7)).toEqual(first);
    expect((await run(8)).fingerprint).not.toBe(first.fingerprint);
  });
});

describe("the simulation catches", () => {
  const PLANTED = {
    "a commit with no condition": ["a log only grows", ({ services }) => intercept(services.log, unconditionally)],
    "a move acknowledged though its write failed": [
      "no acknowledged move is lost",
      ({ services }) =>
        intercept(services.log, ({ input }, send) =>
          input.Item?.entry.S.includes('"via":"hand"') ? send().catch(() => ({})) : send(),
        ),
    ],
    "a resend played as a new move": [
      "no move is doubled",
      (instance) => {
        const { request, services } = instance;
        instance.request = async (path, init) => {
          if (!path.endsWith("/moves")) return request(path, init);
          const { seq } = await services.log.read(path.split("/")[3]);
          return request(path, { ...init, body: JSON.stringify({ ...JSON.parse(init.body), seq }) });
        };
      },
    ],
    "a snapshot that replay does not give": [
      "every log verifies",
      ({ services: { log } }) => {
        const append = log.append.bind(log);
        log.append = ({ entry, table }) => append({ entry, table: { ...table, createdAt: entry.at } });
      },
    ],
    "a notice claimed with no condition": [
      "no notice is repeated without cause",
      ({ services }) => intercept(services.directory, unconditionally),
    ],
    "a mail failure taken for success": [
      "each turn gets its notice",
      ({ services }) => {
        const { mail } = services;
        services.mail = (to, letter) => mail(to, letter).catch(() => {});
      },
      { "mail refused": 0.4 },
    ],
    "a clock that never looks for lost stream records": [
      "bots move",
      ({ services }) =>
        intercept(services.log, async ({ input }, send) => (input.IndexName === "byTime" ? { Items: [] } : send())),
      { "stream record dropped": 0.6 },
    ],
    "a list that is written once and never again": [
      "derived rows converge",
      ({ services }) =>
        intercept(services.directory, async ({ input }, send) =>
          input.Item?.sk.S.startsWith("member#") && input.ExpressionAttributeValues[":read"] ? {} : send(),
        ),
    ],
  };

  it.each(Object.entries(PLANTED))("%s", async (_fault, [promise, plant, rates]) => {
    const goesOn = ({ violations, cloud }) =>
      violations.every((each) => each.promise !== promise) && cloud.timeline.now < START + 2 * HOUR;
    const { violations } = await storm({
      seed: 2,
      moves: 250,
      tables: 6,
      rates: { ...RATES, ...rates },
      plant,
      goesOn,
    });
    expect(violations.map((violation) => violation.promise)).toContain(promise);
  });
});

it("the simulated database answers a run's commands as the embedded one does", async () => {
  const calls = [];
  const record = async (command, send) => {
    const call = { command };
    try {
      call.answer = await send();
      return call.answer;
    } catch (error) {
      call.answer = { error: error.name };
      throw error;
    } finally {
      calls.push(call);
    }
  };
  const plant = ({ services }) => [services.log, services.directory].map((store) => intercept(store, record));
  await storm({
    seed: 3,
    moves: 60,
    tables: 3,
    rates: { "stream record repeated": 1, "move sent twice at once": 1 },
    plant,
  });

  const database = await startDatabase();
  const client = connect(localConfig(database.endpoint));
  await createTables(client, LOCAL_NAMES);
  const text = (item) =>
    JSON.stringify(
      Object.entries(item)
        .map(([name, { S, N, B }]) => [name, S ?? N ?? B.join()])
        .sort(),
    );
  const gist = ({ error, Item, Items, Responses = {} }, { IndexName }) => ({
    error,
    item: Item && text(Item),
    // An index promises no order among equal keys, nor a batch among its items.
    page: IndexName ? Items?.map(text).sort() : Items?.map(text),
    batch: Object.values(Responses).flat().map(text).sort(),
  });
  const replayed = calls.slice(0, 1200);
  try {
    for (const { command, answer } of replayed) {
      const real = await client.send(command).catch((error) => ({ error: error.name }));
      expect(gist(answer, command.input)).toEqual(gist(real, command.input));
    }
  } finally {
    client.destroy();
    await database.stop();
  }
  expect(replayed.some(({ answer }) => answer.error)).toBe(true);
  expect(replayed.some(({ command, answer }) => command.input.IndexName && answer.Items.length > 0)).toBe(true);
});
