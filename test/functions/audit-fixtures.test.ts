import { readdirSync, readFileSync } from "node:fs";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { afterAll, beforeAll, expect, it } from "vitest";
import { readExport } from "../../core/audit/export.ts";
import { verifyExport } from "../../core/audit/verify.ts";
import { CATALOGUE } from "../../core/games/registry.ts";
import { isPresent, rulesOf, waitingFor } from "../../core/table/table.ts";
import { checkStored } from "../../functions/audit/stored.ts";
import { commit } from "../../functions/games/commit.ts";
import { startWorld } from "../support/world.ts";

// If one of these fails, a change has broken stored games. Give the rules a new version; do not record them again.

const folder = new URL("../fixtures/", import.meta.url);
const files = readdirSync(folder);
const read = (name) => readFileSync(new URL(name, folder));

let world;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

it("every game has its recordings, from `npm run fixtures`", () => {
  const wanted = CATALOGUE.flatMap(({ id, version }) =>
    ["finished", "unfinished"].map((kind) => `${id}-${version}-${kind}.json`),
  );
  expect(files).toEqual(expect.arrayContaining(wanted));
});

it.each(files.filter((name) => name.endsWith("-finished.json")))("%s verifies", (name) => {
  expect(verifyExport(readExport(read(name)))).toMatchObject({ table: { status: "finished" } });
});

it.each(files.filter((name) => name.endsWith("-unfinished.json")))("%s replays, and can be played on", async (name) => {
  const { services } = world;
  const items = JSON.parse(read(name));
  for (const Item of items) {
    if (Item.snapshot) Item.snapshot.B = Buffer.from(Item.snapshot.B, "base64");
    await world.dynamo.send(new PutItemCommand({ TableName: services.log.name, Item }));
  }
  const id = items[0].game.S;
  await commit(services, id, (table) => {
    const [seat] = waitingFor(table);
    const [move] = rulesOf(table).legal(table.state, seat);
    return { type: "move", seat, move, seen: table.seq, via: isPresent(table.seats[seat]) ? "hand" : "bot" };
  });
  const { fault, passages } = await checkStored(services, id);
  expect([fault, passages.length]).toEqual([null, items.length + 1]);
});
