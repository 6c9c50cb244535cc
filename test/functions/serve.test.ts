import { existsSync, readFileSync, statSync } from "node:fs";
import { Agent, request } from "node:http";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { commit } from "../../functions/games/commit.ts";
import { connect, localConfig } from "../../functions/store/client.ts";
import { Log } from "../../functions/store/log.ts";
import { LOCAL_NAMES } from "../../functions/store/tables.ts";
import { client, signIn, startGame, toMove } from "../support/client.ts";
import { launch, startServer } from "../support/server.ts";
import { until } from "../support/smtp.ts";

describe("turnpost serve, with a mail server", () => {
  let server, ann, bo;
  beforeAll(async () => {
    server = await startServer();
    [ann, bo] = await Promise.all([server.signIn("ann@example.com", "Ann"), server.signIn("bo@example.com", "Bo")]);
  });
  afterAll(() => server.stop());

  it("plays a game from invitation to result, keeping every move and the deal through kill -9", async () => {
    const { id } = await ann.post("/api/games", {
      rules: "galo",
      seats: [{ kind: "me" }, { kind: "invite", email: "Bo <BO@example.com>" }],
    });
    expect((await server.mail.next(bo.email, /Ann invites you to play GALO/)).text).toContain(
      `${server.url}/games/${id}`,
    );
    await bo.post(`/api/games/${id}/join`, {});
    const { player, game } = await toMove([ann, bo], id);
    const mail = await server.mail.next(player.email, /Your turn/);
    expect(mail.html).toContain("Your position");
    expect(mail.headers.get("list").unsubscribe.url).toContain("/api/unsubscribe?token=");
    const after = await player.move(game);
    await server.restart("SIGKILL");
    expect(await player.game(id)).toEqual(after);
    await until(async () => {
      const turn = await toMove([ann, bo], id);
      if (turn)
        await turn.player.call("POST", `/api/games/${id}/moves`, { seq: turn.game.seq, move: turn.game.legal[0] });
      return (await ann.game(id)).status === "finished";
    });
    for (const { email } of [ann, bo]) expect((await server.mail.next(email, /Game over/)).text).toMatch(/won\./);
  });

  it("moves bots, and ends a turn at its deadline", async () => {
    const id = await startGame([ann, "bot", "bot"], { turnSeconds: 5 });
    await server.mail.next(ann.email, /A bot played for you/);
    const { entries } = await ann.get(`/api/games/${id}/log`);
    expect(entries.filter(({ via }) => via === "timeout")[0].seat).toBe(0);
    await ann.act(id, { type: "resign" });
  });

  it("tries a turn email again when the mail server is back", async () => {
    let refused = 0;
    server.mail.refuse = () => ++refused && [451, "Try later"];
    const id = await startGame([ann, bo]);
    await until(() => refused > 0);
    server.mail.refuse = () => null;
    const { player } = await toMove([ann, bo], id);
    const mail = await until(() => server.mail.all.find(({ text }) => text.includes(id)));
    expect([mail.recipient, mail.subject.slice(0, 9)]).toEqual([player.email, "Your turn"]);
  });

  it("serves the app under a strict policy, and has no mailbox", async () => {
    const page = await server.send("/games/anything");
    expect([page.status, page.headers.get("cache-control")]).toEqual([200, "no-cache"]);
    expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'self'; (?!.*unsafe)/);
    const script = await server.send(/\/assets\/[^"]+\.js/.exec(await page.text())[0]);
    expect(script.headers.get("cache-control")).toContain("immutable");
    for (const path of ["/mailbox", "/assets/missing.js", "/api/missing"])
      expect((await server.send(path)).status, path).toBe(404);
  });

  it("keeps its database and secret from other users", () => {
    const folder = server.env.DATA_DIR;
    const socket = readFileSync(join(folder, "socket"), "utf8");
    expect(statSync(socket).isSocket()).toBe(true);
    for (const path of [dirname(socket), join(folder, "secret")]) expect(statSync(path).mode & 0o077).toBe(0);
  });

  it.each([
    [() => ({ PORT: server.env.PORT }), /^Port \d+ is taken/],
    [() => ({ DATA_DIR: server.env.DATA_DIR }), /^Another Turnpost is using/],
    [() => ({ DATA_DIR: join(server.env.DATA_DIR, "secret") }), /^DATA_DIR cannot be used/],
    [() => ({ PORT: "eighty" }), /^PORT must be a whole number/],
    [() => ({ BASE_URL: "example.com" }), /^BASE_URL must be an address/],
    [() => ({ BASE_URL: "https://games.example.com" }), /^Set SMTP_URL/],
    [() => ({ SMTP_URL: "mail.example.com:25" }), /^SMTP_URL must be/],
    [() => ({ ADMIN_EMAILS: "ann@example.com, bo" }), /^ADMIN_EMAILS holds "bo"/],
    [() => ({ AUTH_SECRET: "short", BASE_URL: "https://games.example.com" }), /^AUTH_SECRET must have/],
  ])("explains in one line why it cannot start (%#)", async (settings, line) => {
    const { code, stderr } = await launch(["serve"], {
      PORT: "0",
      DATA_DIR: join(server.env.DATA_DIR, "other"),
      ...settings(),
    }).exited;
    expect([code, stderr.trimEnd().split("\n").length]).toEqual([1, 1]);
    expect(stderr).toMatch(line);
  });
});

describe("turnpost serve, with the mailbox page", () => {
  let server;
  beforeAll(async () => {
    server = await startServer({ SMTP_URL: "" });
  });
  afterAll(() => server.stop());

  it("signs someone in with the code from the page", async () => {
    const ann = await signIn(
      server.send,
      async () => (await (await server.send("/mailbox")).text()).split("<ol>")[1],
      "ann@example.com",
    );
    expect((await ann.get("/api/me")).email).toBe("ann@example.com");
    expect((await client(server.send).get("/api/site")).mailbox).toBe(true);
  });

  it.each([{ host: "rebound.example" }, { "x-forwarded-for": "192.0.2.1" }])("is closed to %o", async (headers) => {
    const { statusCode } = await new Promise((done) =>
      request(`${server.url}/mailbox`, { headers, agent: false }, done).end(),
    );
    expect(statusCode).toBe(403);
  });

  it("stops cleanly, and leaves no socket", async () => {
    const socket = readFileSync(join(server.env.DATA_DIR, "socket"), "utf8");
    expect(await server.halt()).toMatchObject({ code: 0, stderr: "" });
    expect(existsSync(dirname(socket))).toBe(false);
  });
});

it("starts on a disk that is slow to open the database", async () => {
  const slowDisk = JSON.stringify(join(import.meta.dirname, "../support/slow-disk.cjs"));
  const server = await startServer({ NODE_OPTIONS: `--require ${slowDisk}` });
  onTestFinished(() => server.stop());
  expect((await server.signIn("ann@example.com")).email).toBe("ann@example.com");
});

it("answers from memory only until another process writes through the socket", async () => {
  const server = await startServer();
  const ann = await server.signIn("ann@example.com");
  const { id } = await ann.post("/api/games", { rules: "galo", seats: [{ kind: "me" }, { kind: "open" }] });
  const httpAgent = new Agent({ socketPath: readFileSync(join(server.env.DATA_DIR, "socket"), "utf8") });
  const outsider = connect({ ...localConfig("http://localhost"), requestHandler: { httpAgent } });
  await commit({ log: new Log(outsider, LOCAL_NAMES.log), now: Date.now }, id, () => ({
    type: "cancelled",
    by: ann.id,
  }));
  expect(await until(async () => (await ann.game(id)).ending, "the server to notice", 20_000)).toBe("cancelled");
  await server.stop();
});
