// The console's routes and the operator's commands on a large site: `npm run bench -- audit [GAMES]`.
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import dynalite from "dynalite";
import build from "../support/build.ts";
import { launch } from "../support/server.ts";
import { ADMIN, startWorld } from "../support/world.ts";
import { UsageError } from "./measure/arguments.ts";
import { cpuTime } from "./measure/cpu.ts";
import { idOf, writeSite } from "./measure/site.ts";

const print = (what: string, figure: string) => console.log(`${what.padEnd(36)}${figure}`);

const REPORT_CPU = `--import=data:text/javascript,${encodeURIComponent(
  'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))',
)}`;

async function command(DATA_DIR: string, ...words: string[]) {
  const { code, stdout, stderr } = await launch(words, { DATA_DIR, NODE_OPTIONS: REPORT_CPU }).exited;
  if (code !== 0) throw new Error(stdout + stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split("\n").at(-1));
  print(
    `turnpost ${words[0]}`,
    `${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s, ${Math.round(maxRSS / 1024)} MB at most   ${/\d+ games[^/\n]*(?=\.$| in )/m.exec(stdout)?.[0] ?? ""}`,
  );
}

async function routes(folder: string) {
  const database = dynalite({ path: join(folder, "database") });
  await once(database.listen(0, "127.0.0.1"), "listening");
  const world = await startWorld({ DYNAMODB_ENDPOINT: `http://127.0.0.1:${database.address().port}` });
  world.now = Date.now();
  const admin = await world.signIn(ADMIN);
  const { seq } = (await admin.get(`/api/admin/games/${idOf(0)}/log`)).game;
  for (const [what, path] of [
    ["overview, the first time", "overview"],
    ["overview, again", "overview"],
    ["latest games", "games"],
    ["stalled games", "games?status=stalled"],
    ["a player in every game", "games?player=p0@example.com"],
    ["their finished games", "games?player=p0@example.com&status=finished"],
    [`audit of ${seq + 1} entries`, `games/${idOf(0)}/log`],
    ["one step of it", `games/${idOf(0)}/replay/${seq >> 1}`],
  ]) {
    const [start, calls] = [cpuTime(), world.calls.length];
    await admin.get(`/api/admin/${path}`);
    print(what, `${(cpuTime() - start).toFixed(0)} ms, ${world.calls.length - calls} database calls`);
  }
  await world.stop();
  await new Promise((closed) => database.close(closed));
}

export default async function audit([count = "10000"]: string[]) {
  if (!/^[1-9]\d*$/.test(count)) throw new UsageError(`“${count}” is not a number of games.`);
  build();
  const folder = mkdtempSync(join(tmpdir(), "turnpost-bench-"));
  const [data, file] = [join(folder, "data"), join(folder, "backup")];
  try {
    await writeSite(file, Number(count));
    console.log(`CPU time with ${count} games, the embedded database's included.\n`);
    await command(data, "restore", file);
    await routes(data);
    await command(data, "audit");
    await command(data, "backup", file, "--force");
    print("the backup's size", `${(statSync(file).size / 1e6).toFixed(1)} MB`);
    await command(data, "repair");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
