// The console's routes and the operator's commands on a large site: `npm run bench -- audit [GAMES]`.
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import dynalite from "dynalite";
import { quickRandom } from "../../core/random.ts";
import { digest } from "../../core/table/chain.ts";
import { DAY } from "../../core/time.ts";
import { newProfile } from "../../functions/accounts/profile.ts";
import { writeBackup } from "../../functions/audit/backup-file.ts";
import { toItem } from "../../functions/store/log-item.ts";
import { ROWS } from "../../functions/store/rows.ts";
import build from "../support/build.ts";
import { launch } from "../support/server.ts";
import { seatedTable } from "../support/table.ts";
import { ADMIN, startWorld } from "../support/world.ts";
import { UsageError } from "./measure/arguments.ts";
import { cpuTime } from "./measure/cpu.ts";

const idOf = (index: number) => digest(`game ${index}`).slice(0, 20);
const row = ({ pk, sk }, data) => ({
  row: { pk: { S: pk }, sk: { S: sk }, version: { S: "bench" }, data: { S: JSON.stringify(data) } },
});
const print = (what: string, figure: string) => console.log(`${what.padEnd(36)}${figure}`);

/** Games of GALO over 27 days, of which one in ten is finished and the rest have just begun, and one long Bosen. */
async function* site(games: number) {
  const random = quickRandom(1);
  for (let index = 0; index < games; index++) {
    const at = Date.now() - random.below(27 * DAY);
    const game = seatedTable(index ? "galo" : "bosen", index ? 2 : 4, { seed: index, name: idOf(index), at });
    while (!game.table.end && (index % 10 === 0 || game.table.seq < 3)) game.moveAtRandom(random);
    for (const step of game.steps) yield { log: toItem(step) };
  }
  for (const account of ["p0", "p1", "p2", "p3"]) {
    yield row(ROWS.profile(account), newProfile(`${account}@example.com`));
    yield row(ROWS.address(`${account}@example.com`), { account });
  }
}

const REPORT_CPU = `--import=data:text/javascript,${encodeURIComponent(
  'process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))',
)}`;

async function command(DATA_DIR: string, ...words: string[]) {
  const { code, stdout, stderr } = await launch(words, { DATA_DIR, NODE_OPTIONS: REPORT_CPU }).exited;
  if (code !== 0) throw new Error(stdout + stderr);
  const { user, system } = JSON.parse(stderr.trim().split("\n").at(-1));
  print(
    `turnpost ${words[0]}`,
    `${((user + system) / 1e6).toFixed(1)} s   ${/\d+ games[^/\n]*(?=\.$| in )/m.exec(stdout)?.[0] ?? ""}`,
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
    await writeBackup(file, { at: Date.now() }, site(Number(count)));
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
