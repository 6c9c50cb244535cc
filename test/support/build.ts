import { execFileSync } from "node:child_process";

/** Runs once before the tests, some of which start the built program. */
export default function build() {
  execFileSync(process.execPath, ["build.mjs", "--if-stale"], { stdio: "inherit" });
}
