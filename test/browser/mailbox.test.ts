import { expect, test } from "vitest";
import { confirm, useSite } from "./harness.ts";
import { button, playable } from "./steps.ts";

const site = useSite({ SMTP_URL: "" });

test("with no mail server, a newcomer signs in from the mailbox page and moves against bots", async () => {
  const page = await site.visitor();
  await page.goto("/");
  await button(page, /^Play now.*GALO/).click();
  await page.getByLabel("Email address").fill("ann@example.com");
  await page.keyboard.press("Enter");
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Open the mailbox" }).click(),
  ]);
  await tab.getByRole("link", { name: "sign-in code" }).click();
  await tab.getByRole("link", { name: "Sign in", exact: true }).click();
  await tab.getByLabel("Your name").fill("Ann");
  await tab.keyboard.press("Enter");
  await playable(tab).first().click();
  expect(await confirm(tab)).toMatchObject({ rules: "galo", seat: 0 });
});
