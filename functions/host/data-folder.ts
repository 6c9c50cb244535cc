import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { randomHex } from "../keys.ts";
import { type Environment, OperatorError, setting } from "../settings.ts";

export const SHORTEST_SECRET = 16;

export function dataFolder(env: Environment): string {
  return resolve(setting(env, "DATA_DIR") ?? ".turnpost");
}

/** Only its owner may read it, as it holds every live secret. */
export async function createFolder(folder: string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new OperatorError(`DATA_DIR cannot be used: ${error.message}`);
  });
  return folder;
}

/** `AUTH_SECRET`, or else one generated once and kept in the data folder. */
export async function siteSecret(env: Environment): Promise<string> {
  const given = setting(env, "AUTH_SECRET");
  if (given) return given;
  const file = join(await createFolder(dataFolder(env)), "secret");
  await writeFile(file, `${randomHex(32)}\n`, { flag: "wx", mode: 0o600, flush: true }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== "EEXIST") throw new OperatorError(`DATA_DIR cannot be used: ${error.message}`);
    },
  );
  const kept = (await readFile(file, "utf8")).trim();
  if (kept.length < SHORTEST_SECRET)
    throw new OperatorError(`${file} is damaged. Restore it, or delete it to sign everyone out.`);
  return kept;
}
