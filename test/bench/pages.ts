import { columns } from "../../core/bots/report.ts";
import { CATALOGUE } from "../../core/games/registry.ts";
import { call, launchChromium, Site } from "../browser/harness.ts";
import build from "../support/build.ts";
import { startServer } from "../support/server.ts";
import { median, timed } from "./measure/times.ts";

const BOARD = "[aria-label=Board] > :not(.loading)";

/** Opens each page at phone size with an empty cache and the processor slowed four times, until it has drawn. */
export default async function pages() {
  build();
  const site = Object.assign(new Site(), { server: await startServer(), browser: await launchChromium() });
  const page = await site.person("Ann");
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const rows = [["page", "median ms"]];

  async function open(name, path, drawn) {
    const times = [];
    for (let n = 0; n < 3; n++) {
      await page.goto("about:blank");
      await tools.send("Network.clearBrowserCache");
      times.push(
        await timed(() =>
          page
            .goto(path, { waitUntil: "commit" })
            .then(() => page.waitForFunction((selector) => document.querySelector(selector), drawn)),
        ),
      );
    }
    rows.push([name, median(times).toFixed(0)]);
  }

  const seats = [{ kind: "me" }, ...Array(3).fill({ kind: "bot", level: "easy" })];
  for (const rules of CATALOGUE) {
    const { id } = await call(page, "POST", "/games", { rules: rules.id, seats });
    await open(`${rules.name}: table`, `/games/${id}`, BOARD);
    await open(`${rules.name}: replay`, `/games/${id}/replay/0`, "main svg [role], main svg path");
  }
  const card = 'main a[href^="/games/"]';
  await open("home, 5 games", "/", card);
  for (let n = 5; n < 500; n++)
    await call(page, "POST", "/games", { rules: "galo", seats: [{ kind: "me" }, { kind: "open" }] });
  await open("home, 500 games", "/", card);
  await open("settings", "/settings", "main input");
  console.log(columns(rows));
  await site.browser.close();
  await site.server.stop();
}
