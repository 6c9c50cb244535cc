import { paginateScan } from "@aws-sdk/client-dynamodb";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { HOUR } from "../../core/time.ts";
import { LOCAL_NAMES } from "../../functions/store/tables.ts";
import { startGame } from "../support/client.ts";
import { startWorld } from "../support/world.ts";

let world, ann, bo;
beforeEach(async () => {
  world = await startWorld();
  [ann, bo] = [await world.signIn("ann@example.com", "Annabel"), await world.signIn("bo@example.com", "Bo")];
});
afterEach(() => world.stop());

async function everything(table) {
  const items = [];
  for await (const page of paginateScan({ client: world.dynamo }, { TableName: table })) items.push(...page.Items);
  return JSON.stringify(items);
}

/** Makes the nth database call from now, and all after it, fail. Gives a function that ends the outage. */
function failFrom(nth) {
  const send = world.dynamo.send.bind(world.dynamo);
  let count = 0;
  world.dynamo.send = (command) => (++count >= nth ? Promise.reject(new Error("crash")) : send(command));
  return () => delete world.dynamo.send && count >= nth;
}

describe("changing address", () => {
  async function proofFor(person, email) {
    const { challenge } = await person.post("/api/me/address/code", { email });
    return { challenge, code: world.mail.at(-1).subject.slice(0, 8) };
  }

  it("moves the account, and frees the old address", async () => {
    await bo.post("/api/games", {
      rules: "galo",
      seats: [{ kind: "me" }, { kind: "invite", email: "new@example.com" }],
    });
    const proof = await proofFor(ann, "new@example.com");
    expect([
      (await world.stranger.call("POST", "/api/auth/session", proof)).status,
      (await bo.call("PUT", "/api/me/address", proof)).status,
    ]).toEqual([401, 422]);
    await ann.put("/api/me/address", proof);
    expect((await world.signIn("new@example.com")).id).toBe(ann.id);
    expect((await world.signIn("ann@example.com")).id).not.toBe(ann.id);
  });

  it("does not take the address of another account", async () => {
    expect((await ann.call("PUT", "/api/me/address", await proofFor(ann, bo.email))).status).toBe(409);
    expect([(await world.signIn(ann.email)).id, (await world.signIn(bo.email)).id]).toEqual([ann.id, bo.id]);
  });

  it("leaves the account's address signing it in, wherever it crashes", async () => {
    for (let nth = 1, crashed = true; crashed; nth++) {
      const person = await world.signIn(`old${nth}@example.com`);
      const proof = await proofFor(person, `new${nth}@example.com`);
      const recover = failFrom(nth);
      await person.call("PUT", "/api/me/address", proof);
      crashed = recover();
      expect((await world.signIn((await person.get("/api/me")).email)).id).toBe(person.id);
    }
  });
});

describe("a person's data", () => {
  async function busyGame(person) {
    const id = await startGame([person, bo]);
    await world.play([person, bo], id, 4);
    await person.post(`/api/games/${id}/chat`, { text: "Private words" });
    await person.patch(`/api/games/${id}/desk`, { notes: "Private notes" });
    return id;
  }

  it("downloads whole, with nothing of anyone else's", async () => {
    const id = await busyGame(ann);
    await bo.post(`/api/games/${id}/chat`, { text: "Someone else" });
    const { body, text } = await ann.call("GET", "/api/me/data");
    expect(body).toMatchObject({
      user: { email: ann.email },
      games: [{ game: id }],
      notes: [{ text: "Private notes" }],
      messages: [{ text: "Private words" }],
    });
    expect(text).not.toMatch(/Someone else|bo@/);
  });

  it("is never in the log, and after erasure is nowhere, while the game goes on", async () => {
    const id = await busyGame(ann);
    const lobby = await ann.post("/api/games", {
      rules: "galo",
      seats: [{ kind: "me" }, { kind: "invite", email: bo.email }],
    });
    await world.settle();
    const traces = /ann@|Annabel|Private/;
    expect(await everything(LOCAL_NAMES.log)).not.toMatch(traces);
    await ann.delete("/api/me");
    await world.pass(HOUR);
    expect((await everything(LOCAL_NAMES.directory)).match(/.{80}(ann@|Annabel|Private).{20}/)).toBeNull();
    expect((await ann.call("GET", "/api/me")).status).toBe(401);
    expect((await bo.get(`/api/games/${id}/players`)).players[0].name).toBe("Former player");
    expect((await bo.get("/api/games")).games.map((game) => game.id)).not.toContain(lobby.id);
    expect((await world.play(["bot", bo], id)).status).toBe("finished");
    expect((await world.signIn(ann.email)).id).not.toBe(ann.id);
  });

  it("is erased by the clock if a crash cuts the erasure short", async () => {
    const id = await busyGame(ann);
    const recover = failFrom(8);
    await ann.call("DELETE", "/api/me");
    expect(recover()).toBe(true);
    await world.pass(HOUR);
    expect(await everything(LOCAL_NAMES.directory)).not.toMatch(/ann@|Private/);
    expect((await bo.game(id)).seats[0].standIn).toBe("resigned");
  });
});
