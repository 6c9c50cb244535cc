import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { arch, availableParallelism } from "node:os";
import { series } from "../../core/prose.ts";
import { UsageError } from "./measure/arguments.ts";

/** Every other file in this folder is a section. Its default export takes the words after its name, and prints. */
const SECTIONS = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "main.ts")
  .map((file) => file.slice(0, -".ts".length))
  .sort();

async function runOne(name: string, words: string[]) {
  if (!SECTIONS.includes(name)) throw new UsageError(`There is no section “${name}”. There are ${series(SECTIONS)}.`);
  console.log(`== ${name} (Node ${process.versions.node}, ${availableParallelism()} ${arch()} cores) ==\n`);
  const section = await import(`./${name}.ts`);
  await section.default?.(words);
  console.log();
}

/** Each gets a process of its own, so that none inherits another's heap or compiled code. */
function runAll() {
  for (const name of SECTIONS) {
    const words = [...process.execArgv, import.meta.filename, name];
    if (spawnSync(process.execPath, words, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
  }
}

const [name, ...words] = process.argv.slice(2);
try {
  if (name === undefined) runAll();
  else await runOne(name.toLowerCase(), words);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
