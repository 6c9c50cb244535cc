import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Desk } from "../../functions/api/schemas/desk.ts";
import type { GameList, Log } from "../../functions/api/schemas/game.ts";
import {
  call,
  catchUp,
  confirm,
  DESKTOP,
  expectAccessible,
  gameOf,
  nextToMove,
  type Person,
  useSite,
  wake,
} from "./harness.ts";
import { button, insist, moveElsewhere, playable, sees, unfold } from "./steps.ts";

const site = useSite({ ADMIN_EMAILS: "admin@example.com" });

/** A two-player game of GALO: the page to move, and the other. */
async function duel(setup = {}): Promise<[Person, Person]> {
  const pages = await site.table("galo", { people: 2, options: { powers: "none" }, ...setup });
  const mover = (await nextToMove(pages)) as Person;
  return [mover, pages.find((page) => page !== mover)!];
}

async function movesMade(page: Page): Promise<Log["entries"]> {
  const { entries } = await call<Log>(page, "GET", `${new URL(page.url()).pathname}/log`);
  return entries.filter(({ type }) => type === "move");
}

async function tabTo(page: Page, selector: string): Promise<void> {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((wanted) => document.activeElement!.matches(wanted), selector)) return;
  }
  throw new Error(`The Tab key never reached ${selector}.`);
}

test("a move can be made with the keyboard alone, on the board or from the list", async () => {
  const [mover, other] = await duel({ device: DESKTOP });
  await tabTo(mover, "[data-legal]");
  await mover.keyboard.press("Enter");
  await tabTo(mover, "#confirm");
  await mover.keyboard.press("Enter");
  await sees(mover, "Waiting for");

  await catchUp(other);
  await tabTo(other, ".fold > summary");
  await other.keyboard.press("Enter");
  await other.getByRole("list", { name: "Legal moves" }).waitFor();
  await tabTo(other, ".choices button");
  await other.keyboard.press("Space");
  await other.locator("#confirm:focus").waitFor();
  await other.keyboard.press("Enter");
  await expect.poll(() => movesMade(other)).toHaveLength(2);
});

test("a move whose request is lost, and then whose answer is lost, is retried and counts once", async () => {
  const [mover] = await duel();
  const bodies: unknown[] = [];
  await mover.route(/\/api\/games\/[\w-]+$/, (route) => route.abort());
  await mover.route("**/moves", async (route) => {
    const attempt = bodies.push(route.request().postData());
    if (attempt === 2) await route.fetch();
    await (attempt < 3 ? route.abort() : route.continue());
  });
  await playable(mover).first().click();
  await mover.locator("#confirm").dblclick();
  await sees(mover, "we will keep trying");
  await sees(mover, "Waiting for");
  expect(bodies).toEqual([bodies[0], bodies[0], bodies[0]]);
  expect(await movesMade(mover)).toHaveLength(1);
});

test("a move for a decision that is over is refused, and the page shows the new position", async () => {
  const [mover] = await duel();
  await unfold(mover, "Your moves");
  await mover.locator(".choices button").last().click();
  await mover.route("**/moves", async (route) => {
    await moveElsewhere(mover);
    await route.continue();
  });
  await mover.locator("#confirm").click();
  await mover.locator(".remark.bad").waitFor();
  await sees(mover, "Waiting for");
  expect(await movesMade(mover)).toHaveLength(1);
});

test("an old email's link says that its decision is over, and selects nothing", async () => {
  const [mover] = await duel();
  const { id, seq, legal } = await gameOf(mover);
  await moveElsewhere(mover);
  await mover.goto(`/games/${id}?${new URLSearchParams({ seq: String(seq), move: JSON.stringify(legal[1]) })}`);
  await sees(mover, "That decision is over");
  expect(await mover.locator("#confirm").count()).toBe(0);
});

test("a waiting page learns of a move by itself, with conditional polls, and none while it is hidden", async () => {
  const [mover, other] = await duel();
  await other.waitForResponse((response) => response.status() === 304);
  await moveElsewhere(mover);
  await sees(other, "Follow with");
  expect(await other.title()).toContain("Your turn");

  await other.clock.install();
  await other.reload();
  await catchUp(other);
  await other.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  const asked: string[] = [];
  other.on("request", (request) => asked.push(request.url()));
  await other.clock.runFor(600_000);
  expect(asked.filter((url) => url.endsWith(new URL(other.url()).pathname))).toEqual([]);
});

test("a lapsed token is renewed without the player noticing", async () => {
  const [mover] = await duel();
  await mover.context().clearCookies({ name: /token/ });
  await playable(mover).first().click();
  await mover.locator("#confirm").click();
  await sees(mover, "Waiting for");
  expect(await movesMade(mover)).toHaveLength(1);
});

test("on a short screen, the bar leads to the cards, and so does a move's link", async () => {
  const [mover] = await duel({ device: { viewport: { width: 360, height: 400 } } });
  const inView = (selector: string) =>
    mover.waitForFunction(
      (wanted) => (document.querySelector(wanted)?.getBoundingClientRect().bottom ?? 400) < 330,
      selector,
    );
  await button(mover, "Show me").dispatchEvent("click");
  await inView("[data-legal]");
  await button(mover, "Show me").waitFor({ state: "detached" });

  const { id, seq, legal } = await gameOf(mover);
  await mover.goto(`/games/${id}?${new URLSearchParams({ seq: String(seq), move: JSON.stringify(legal[0]) })}`);
  await inView("[data-legal][aria-pressed=true]");
  expect((await confirm(mover)).seq).toBe(seq + 1);
});

test("a card that cannot be played says why", async () => {
  const [mover, other] = await duel();
  await moveElsewhere(mover);
  await catchUp(other);
  await other.locator(".galo-blocked").first().press("Enter");
  expect(await other.locator("[data-help]").innerText()).toMatch(/blue|yellow/i);
  await expectAccessible(other);
});

test("a plan is ranked in a few touches, and plays itself", async () => {
  const [mover, other] = await duel();
  await button(other, "Plan").click();
  const favourites = await Promise.all(
    [/blue is led/, /yellow is led/].map((name) =>
      other.getByRole("group", { name }).getByRole("button").last().innerText(),
    ),
  );
  for (const name of [/blue is led/, /yellow is led/])
    await other.getByRole("group", { name }).getByRole("button").last().click();
  await button(other, "Rank all the rest").click();
  await button(other, "Save plan").click();
  await sees(other, "Your plan is saved");
  await expectAccessible(other);
  const { plan, prospects } = await call<Desk>(other, "GET", `/games/${(await gameOf(other)).id}/desk`);
  expect(plan.map(({ moves }) => moves.length)).toEqual(prospects.map(({ choices }) => choices.length));
  expect(prospects.map(({ choices }) => choices.at(-1)!.label)).toEqual(favourites.map((text) => text.trim()));

  await playable(mover).first().click();
  await confirm(mover);
  await expect.poll(() => movesMade(other), { timeout: 30_000 }).toHaveLength(2);
  const [, planned] = await movesMade(other);
  expect(planned!.via).toBe("plan");
  expect(prospects.map(({ choices }) => choices.at(-1)!.move)).toContainEqual(planned!.move);
});

test("chat is shown as text and counted until read; notes and muting last", async () => {
  const [mover, other] = await duel();
  await unfold(mover, "Chat");
  await mover.getByLabel("Message", { exact: true }).fill("<b>Good luck</b> {0}");
  await button(mover, "Send").click();
  await sees(mover, "<b>Good luck</b> {0}");
  await wake(other);
  await sees(other, "1 new");
  await unfold(other, "Chat");
  await sees(other, "<b>Good luck</b> {0}");

  await unfold(other, "Private notes");
  await other.getByRole("textbox", { name: "Private notes" }).fill("Keep the 2.");
  await sees(other, "Saved.");
  await unfold(other, "Table options");
  await button(other, "Mute this game").click();
  await button(other, "Unmute this game").waitFor();
  await unfold(other, "The position");
  await expectAccessible(other);

  await other.reload();
  await unfold(other, "Private notes");
  expect(await other.getByRole("textbox", { name: "Private notes" }).inputValue()).toBe("Keep the 2.");
  expect(await other.locator("summary", { hasText: "Chat" }).innerText()).not.toContain("new");
});

test("a sealed choice can be taken back", async () => {
  const pages = await site.table("bosen", { people: 4 });
  let page = (await nextToMove(pages))!;
  for (; (await gameOf(page)).waitingFor.length < 2; page = (await nextToMove(pages))!) await moveElsewhere(page);
  await unfold(page, "Your moves");
  await page.locator(".choices button").first().click();
  await confirm(page);
  await button(page, "Take back").click();
  await page.locator("[data-prompt]", { hasText: "Your turn" }).waitFor();
  expect(await gameOf(page)).toMatchObject({ takeBack: null, decision: expect.any(Number) });
});

test("a game without table talk offers only courtesies", async () => {
  const [ann] = await site.table("shugo", { people: 2, bots: 2 });
  await unfold(ann!, "Chat");
  await button(ann!, "Hello!").click();
  await ann!.getByRole("log", { name: "Messages" }).getByText("Hello!").waitFor();
  expect(await ann!.getByLabel("Message", { exact: true }).count()).toBe(0);
});

test("players nudge, pause by agreement, admit a spectator, hand over and resign", async () => {
  const [ann, ben] = (await site.table("galo", { people: 2 })) as [Person, Person];
  const waiter = (await nextToMove([ann, ben])) === ann ? ben : ann;
  await button(waiter, /^Nudge/).click();
  await sees(waiter, "reminder is on its way");

  await unfold(ann, "Table options");
  await button(ann, "Ask for a pause").click();
  await button(ann, "Withdraw").waitFor();
  await catchUp(ben);
  await button(ben, "Agree").click();
  await sees(ben, "The clocks are paused");
  await catchUp(ann);
  await button(ann, "Resume").click();

  await ann.getByLabel("Discord or Slack webhook").fill("not a webhook");
  await button(ann, "Connect").click();
  await ann.getByRole("alert").waitFor();

  const cleo = await site.person("Cleo");
  await cleo.goto(ann.url());
  await sees(cleo, "This cannot be opened");
  await expectAccessible(cleo);
  await button(ann, "Allow spectators").click();
  await cleo.goto(await ann.getByLabel("Link for spectators").inputValue());
  await sees(cleo, "You are watching");

  await unfold(ben, "Table options");
  await ben.getByLabel("Friend’s address").fill(cleo.email);
  await button(ben, "Hand over").click();
  await button(ben, "Withdraw the offer").waitFor();
  await catchUp(cleo);
  await button(cleo, "Take the seat").click();
  await sees(cleo, "Cleo (you)");

  await insist(ann, "Resign");
  await sees(ann, "You have resigned");
  await catchUp(cleo);
  await sees(cleo, "Resigned: a bot plays");
});

test("a player whose time keeps running out takes the seat back from the bot", async () => {
  const [ann, ben] = (await site.table("galo", { people: 2, turnSeconds: 5 })) as [Person, Person];
  const { seat } = await gameOf(ann);
  await expect
    .poll(
      async () => {
        const game = await gameOf(ben);
        if (game.legal.length > 0) await moveElsewhere(ben);
        return game.seats[seat!]!.standIn;
      },
      { timeout: 90_000, interval: 300 },
    )
    .toBe("away");
  await catchUp(ann);
  await button(ann, "Take my seat back").click();
  await expect.poll(async () => (await gameOf(ann)).seats[seat!]!.standIn).toBeNull();
});

test("the table is told when an admin looks inside, and why", async () => {
  const [mover] = await duel();
  const admin = await site.person("Ada", {}, "admin@example.com");
  await call(admin, "POST", `/admin/games/${(await gameOf(mover)).id}/acts`, {
    type: "unseal",
    reason: "A disputed trick",
  });
  await sees(mover, /An admin looked.*A disputed trick/);
});

test("after a move, the next game that is waiting is one touch away", async () => {
  const [mover] = await duel();
  const { id } = await call(mover, "POST", "/games", {
    rules: "galo",
    seats: [{ kind: "me" }, { kind: "bot", level: "easy" }],
  });
  const waiting = async () =>
    (await call<GameList>(mover, "GET", "/games")).games.some((game) => game.id === id && game.yourTurn);
  await expect.poll(waiting, { timeout: 30_000 }).toBe(true);
  await playable(mover).first().click();
  await confirm(mover);
  await mover.getByRole("link", { name: "Next game waiting for me" }).click();
  await sees(mover, "Easy bot");
  expect(mover.url()).toContain(id);
});

test("a GALO table opens with at most 44 kB of JavaScript, gzipped", async () => {
  const [mover] = await duel();
  const scripts = await mover.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => name.endsWith(".js")),
  );
  const bodies = await Promise.all([...scripts, "/sw.js"].map(async (url) => (await mover.request.get(url)).body()));
  const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.info(`${size} bytes in ${bodies.length} scripts`);
  expect(scripts.some((url) => url.includes("board"))).toBe(true);
  expect(size).toBeLessThanOrEqual(44_000);
});
