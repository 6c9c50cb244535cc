import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { jwtVerify } from "jose";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../core/time.ts";
import { ownProfile } from "../../functions/accounts/profile.ts";
import { push } from "../../functions/notices/push.ts";
import { sync } from "../../functions/worker/sync.ts";
import { startGame, toMove } from "../support/client.ts";
import { BASE_URL, startWorld } from "../support/world.ts";

let world, service, received, reply, players, id, player, game;
beforeEach(async () => {
  received = [];
  reply = () => [201];
  service = createServer(async (request, response) => {
    received.push({ path: request.url, headers: request.headers, body: await buffer(request) });
    response.writeHead(...reply(request.url)).end();
  });
  await once(service.listen(0, "127.0.0.1"), "listening");
  world = await startWorld({ NOTICE_DELAY_SECONDS: "120" });
  // Every outside address leads to the server above.
  world.fetch = (url, init) =>
    fetch(`http://127.0.0.1:${service.address().port}/${String(url).slice("https://".length)}`, init);
  players = await world.people(4);
  id = await startGame(players);
  ({ player, game } = await toMove(players, id));
  world.now += HOUR;
});
afterEach(async () => {
  service.close().closeAllConnections();
  await world.stop();
});

describe("push", () => {
  async function subscribe(person, name) {
    const [curve, auth] = [createECDH("prime256v1"), randomBytes(16)];
    const keys = { p256dh: curve.generateKeys("base64url"), auth: auth.toString("base64url") };
    await person.put("/api/me/push", { endpoint: `https://fcm.googleapis.com/send/${name}`, keys });
    // RFC 8291, as a browser does it.
    return (body) => {
      const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from("WebPush: info\0"), curve.getPublicKey(), sender]);
      const material = Buffer.from(hkdfSync("sha256", curve.computeSecret(sender), auth, info, 32));
      const derive = (what, length) =>
        Buffer.from(hkdfSync("sha256", material, salt, `Content-Encoding: ${what}\0`, length));
      const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12)).setAuthTag(
        sealed.subarray(-16),
      );
      const plain = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
      return JSON.parse(plain.subarray(0, plain.lastIndexOf(2)));
    };
  }

  it("reaches each device, encrypted and signed, and email follows if the turn is still open", async () => {
    const readers = { phone: await subscribe(player, "phone"), laptop: await subscribe(player, "laptop") };
    await world.pass(119 * SECOND);
    expect([received.length, world.mailTo(player, /Your turn/).length]).toEqual([2, 0]);
    const { pushKey } = await player.get("/api/site");
    const point = Buffer.from(pushKey, "base64url");
    const jwk = { kty: "EC", crv: "P-256", x: point.toString("base64url", 1, 33), y: point.toString("base64url", 33) };
    for (const { path, headers, body } of received) {
      expect(readers[path.split("/").at(-1)](body)).toMatchObject({
        title: expect.stringMatching(/^Your turn in GALO/),
        url: `${BASE_URL}/games/${id}`,
      });
      expect(headers).toMatchObject({ ttl: "86400", topic: id, "content-encoding": "aes128gcm" });
      const [, token, key] = /^vapid t=(.+), k=(.+)$/.exec(headers.authorization);
      const { payload } = await jwtVerify(token, createPublicKey({ key: jwk, format: "jwk" }), {
        currentDate: new Date(world.now),
      });
      expect(payload.exp * SECOND - world.now).toBeLessThanOrEqual(24 * HOUR);
      expect([key, payload.aud, payload.sub]).toEqual([pushKey, "https://fcm.googleapis.com", BASE_URL]);
    }
    await world.pass(SECOND);
    expect([received.length, world.mailTo(player, /Your turn/).length]).toEqual([2, 1]);
  });

  it("is all that a prompt player gets", async () => {
    await subscribe(player, "phone");
    await world.pass(MINUTE);
    await player.move(game);
    await world.pass(HOUR);
    expect([received.length, world.mailTo(player, /Your turn/).length]).toEqual([1, 0]);
  });

  it("forgets a dead subscription, and mails at once when no device takes it", async () => {
    await subscribe(player, "dead");
    await subscribe(player, "busy");
    reply = (path) => [path.endsWith("dead") ? 410 : 503];
    await world.settle();
    expect((await player.get("/api/me")).pushEndpoints).toEqual(["https://fcm.googleapis.com/send/busy"]);
    expect(world.mailTo(player, /Your turn/)).toHaveLength(1);
  });

  it.each([
    ["seconds", () => "600"],
    ["a date", () => new Date(world.now + 10 * MINUTE).toUTCString()],
  ])("leaves a device alone for as long as a 429 asks in %s, and mails meanwhile", async (_, retryAfter) => {
    const message = { title: "Your turn", body: "", url: BASE_URL, tag: id };
    const again = async () =>
      push(world.services, player.id, (await ownProfile(world.services, player.id)).devices, message);
    await subscribe(player, "busy");
    reply = () => [429, { "retry-after": retryAfter() }];
    await world.settle();
    expect(world.mailTo(player, /Your turn/)).toHaveLength(1);
    reply = () => [201];
    world.now += 599 * SECOND;
    expect([await again(), received.length]).toEqual([false, 1]);
    world.now += SECOND;
    expect([await again(), received.length]).toEqual([true, 2]);
  });

  it("carries the same token from every instance, for hours", async () => {
    await subscribe(player, "phone");
    const { devices } = await ownProfile(world.services, player.id);
    for (const wait of [0, 2 * HOUR, 12 * HOUR]) {
      world.now += wait;
      vi.resetModules();
      const fresh = await import("../../functions/notices/push.ts");
      await fresh.push(world.instance().services, player.id, devices, { title: "", body: "", url: "", tag: id });
    }
    const [first, second, third] = received.map(({ headers }) => headers.authorization);
    expect([second === first, third === first]).toEqual([true, false]);
  });

  it("costs 11 database calls for a move, its push and its email, on cold instances", async () => {
    const next = players[(game.seat + 1) % 4];
    await subscribe(next, "phone");
    await world.pass(HOUR);
    await player.get("/api/me");
    world.cold = true;
    world.calls.length = 0;
    await world.elsewhere(player).move(game);
    await world.settle();
    world.now += 2 * MINUTE;
    await sync(world.worker(), id);
    expect([world.calls.length, received.length, world.mailTo(next, /Your turn/).length]).toEqual([11, 1, 1]);
  });

  it.each([
    "http://fcm.googleapis.com/x",
    "https://fcm.googleapis.com.example/x",
    "https://fcm.googleapis.com@example.com/x",
    "https://fcm.googleapis.com:8443/x",
    "https://notpush.apple.com/x",
  ])("refuses the endpoint %s", async (endpoint) => {
    const keys = { p256dh: "B".repeat(87), auth: "A".repeat(22) };
    expect((await player.call("PUT", "/api/me/push", { endpoint, keys })).status).toBe(422);
  });
});

describe("a webhook", () => {
  const DISCORD = "https://discord.com/api/webhooks/1/token";
  const hook = (url, person = players[0]) => person.call("PUT", `/api/games/${id}/webhook`, { url });
  const posts = () => received.map(({ body }) => JSON.parse(body));

  it("hears once of each turn, and lets no name ping or format", async () => {
    for (const each of players) await each.patch("/api/me", { name: "@everyone <!here> [a](b)" });
    await hook(DISCORD);
    await world.pass(MINUTE);
    await hook("https://hooks.slack.com/services/T1/B2/secret");
    await player.move(game);
    await world.pass(MINUTE);
    expect(received.map(({ path }) => path)).toEqual([
      "/discord.com/api/webhooks/1/token?wait=true",
      "/hooks.slack.com/services/T1/B2/secret",
    ]);
    expect(posts()).toMatchObject([
      { content: expect.stringContaining("\\@everyone \\<!here\\> \\[a\\]\\(b\\)"), allowed_mentions: { parse: [] } },
      { text: expect.stringContaining("@everyone &lt;!here&gt;"), mrkdwn: false },
    ]);
    expect((await players[1].call("GET", `/api/games/${id}/players`)).text).not.toContain("secret");
  });

  it("follows no redirect, waits when told to, and is dropped when it is gone", async () => {
    await hook(DISCORD);
    reply = () => [307, { location: "/elsewhere" }];
    await world.pass(HOUR);
    expect(received).toHaveLength(1);
    reply = () => [429, { "retry-after": "600" }];
    await player.move(game);
    await world.pass(599 * SECOND);
    expect(received).toHaveLength(2);
    reply = () => [404];
    await world.pass(HOUR);
    expect([received.length, (await player.get(`/api/games/${id}/players`)).webhook]).toEqual([3, null]);
  });

  it("is the host's to set, on those services only", async () => {
    const urls = [
      "https://example.com/api/webhooks/1/token",
      "http://discord.com/api/webhooks/1/token",
      "https://discord.com/api/users/1",
      "nonsense",
    ];
    for (const url of urls) expect((await hook(url)).status).toBe(422);
    expect((await hook(DISCORD, players[1])).status).toBe(403);
  });
});
