import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const folder = join(import.meta.dirname, "..");
const require = createRequire(import.meta.url);

/** Loads one of the benchmark folder's own packages, such as `boardgame.io/server`, installing them the first time. */
export function peer(name: string) {
  // npm writes this file last, so an interrupted installation is begun again.
  if (!existsSync(join(folder, "node_modules", ".package-lock.json"))) {
    console.log("Installing boardgame.io, to measure beside Turnpost.");
    execSync("npm ci --prefix . --ignore-scripts --no-audit --no-fund", { cwd: folder, stdio: "inherit" });
  }
  return require(name);
}
