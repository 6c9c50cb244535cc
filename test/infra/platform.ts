import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./bundle.ts";

export const WORK = join(ROOT, ".sst");
export const PLATFORM = join(WORK, "platform");

/** `sst install` unpacks the components, and then fails for want of a network, which it is denied. */
function unpack() {
  const home = join(WORK, "home");
  mkdirSync(home, { recursive: true });
  const namespaces = process.getuid?.() === 0 ? "-n" : "-rn";
  const sst = [process.execPath, join(ROOT, "node_modules/sst/bin/sst.mjs"), "install", "--stage", "test"];
  const { error, stderr } = spawnSync("unshare", [namespaces, ...sst], {
    cwd: ROOT,
    env: {
      HOME: home,
      PATH: process.env.PATH,
      SST_TELEMETRY_DISABLED: "1",
      SST_SKIP_DEPENDENCY_CHECK: "1",
      SST_NO_BUN: "1",
    },
  });
  if (existsSync(join(PLATFORM, "package.json"))) return;
  throw new Error(
    `SST's components could not be unpacked under "unshare ${namespaces}", which needs Linux. Run "npx sst install" once, then try again.\n${error ?? stderr}`,
  );
}

/** Leaves `.sst/platform` as a real `sst install` would, as far as types and mocks need, and keeps what is there. */
export default function preparePlatform() {
  if (!existsSync(join(PLATFORM, "package.json"))) unpack();
  // npm writes this file last, so an interrupted installation is begun again.
  if (!existsSync(join(PLATFORM, "node_modules/.package-lock.json"))) {
    const words = ["install", "--prefix", ".", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
    execFileSync("npm", words, { cwd: PLATFORM, stdio: "pipe" });
  }
  const types = join(PLATFORM, "config.d.ts");
  if (existsSync(types)) return;
  writeFileSync(
    types,
    `import "./src/global.d.ts";
import * as pulumiAws from "@pulumi/aws";
import type { Config } from "./src/config";
declare global {
  // @ts-expect-error
  export import aws = pulumiAws;
  export const $config: (input: Config) => Config;
}
`,
  );
}
