import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

process.chdir(import.meta.dirname);

const STAMP = "dist/sources.sha256";

function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

const sources = [
  ...["core", "functions", "web", "docs/games"].flatMap(filesIn),
  "build.mjs",
  "vite.config.ts",
  "package.json",
];
const stamp = sources
  .reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash("sha256"))
  .digest("hex");
if (process.argv.includes("--if-stale") && existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) process.exit();

const [esbuild, vite] = await Promise.all([import("esbuild"), import("vite")]);
rmSync("dist", { recursive: true, force: true });

await esbuild.build({
  entryPoints: {
    cli: "functions/cli/main.ts",
    "database-thread": "functions/host/database-thread.ts",
    "thinker-thread": "functions/host/thinker-thread.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
});

// A test runner sets this to "test", which would give a development build.
process.env.NODE_ENV = "production";
await vite.build({ logLevel: "warn" });
for (const file of filesIn("dist/web").filter((name) => /\.(js|css|html|svg|webmanifest)$/.test(name))) {
  const bytes = readFileSync(file);
  writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
  writeFileSync(`${file}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }));
}

writeFileSync(STAMP, stamp);
