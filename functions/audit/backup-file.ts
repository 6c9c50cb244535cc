import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import * as z from "zod";
import { causeOf } from "../cli/terminal.ts";
import { randomHex } from "../keys.ts";
import { OperatorError } from "../settings.ts";
import type { Item } from "../store/client.ts";

// A backup is gzipped JSON Lines: a header, the log's items, the directory's rows, and a line that counts them.

const FORMAT = "turnpost-backup-1";
/** DynamoDB's largest item, with room for escapes. */
const LONGEST_LINE = 4_000_000;
const CHUNK = 256 * 1024;

const Header = z.object({
  format: z.literal(FORMAT),
  at: z.int(),
  /** The site's public key, if it was known. */
  key: z.string().optional(),
  /** Only a secret that Turnpost generated. One that the operator set stays with them. */
  secret: z.string().optional(),
});
export type Header = z.infer<typeof Header>;

export type Stored = { log: Item } | { row: Item };

function encode(stored: Stored): string {
  const bytes = "log" in stored && stored.log.snapshot?.B;
  if (!bytes) return JSON.stringify(stored);
  return JSON.stringify({ log: { ...stored.log, snapshot: { B: Buffer.from(bytes).toString("base64") } } });
}

/** The file takes its name only once it is whole and on disk, and only its owner can read it. */
export async function writeBackup(
  file: string,
  header: Omit<Header, "format">,
  items: AsyncIterable<Stored>,
): Promise<void> {
  const partial = `${file}.${randomHex(4)}.partial`;
  async function* chunks() {
    let [text, count] = [`${JSON.stringify({ format: FORMAT, ...header })}\n`, 0];
    for await (const item of items) {
      text += `${encode(item)}\n`;
      count++;
      if (text.length < CHUNK) continue;
      yield text;
      text = "";
    }
    yield `${text}${JSON.stringify({ end: count })}\n`;
  }
  try {
    await pipeline(
      chunks,
      createGzip({ level: 3 }),
      createWriteStream(partial, { flags: "wx", mode: 0o600, flush: true }),
    );
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const isFile = error instanceof Error && "syscall" in error && !("$metadata" in error);
    throw isFile ? new OperatorError(`${file} cannot be written: ${causeOf(error)}.`) : error;
  }
}

const foreign = (file: string) => new OperatorError(`${file} is not a Turnpost backup.`);
const broken = (file: string) => new OperatorError(`${file} is cut off or damaged. Use another copy of the backup.`);

async function* linesOf(file: string): AsyncGenerator<string> {
  const [source, gunzip] = [createReadStream(file), createGunzip({ chunkSize: CHUNK })];
  // A failure to read also destroys `gunzip`, and so is thrown below.
  pipeline(source, gunzip).catch(() => {});
  let rest = "";
  try {
    for await (const chunk of gunzip.setEncoding("utf8")) {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop()!;
      if (rest.length > LONGEST_LINE) break;
      yield* lines;
    }
  } catch (error) {
    if ("syscall" in (error as Error)) throw new OperatorError(`${file} cannot be read: ${causeOf(error)}.`);
    throw source.bytesRead === 0 || /header check/.test((error as Error).message) ? foreign(file) : broken(file);
  }
}

function parsed(line: string) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

export async function readHeader(file: string): Promise<Header> {
  for await (const line of linesOf(file)) {
    const value = parsed(line);
    const header = Header.safeParse(value);
    if (header.success) return header.data;
    if (!String(value?.format).startsWith("turnpost-backup-")) break;
    throw new OperatorError(`${file} is a backup in a format that only a newer release reads.`);
  }
  throw foreign(file);
}

/** One table's items. Reading to the end checks the whole file, against gzip's checksum and its own count. */
export async function* readBackup(file: string, part: "log" | "row"): AsyncGenerator<Item> {
  let [count, last] = [0, ""];
  for await (const line of linesOf(file)) {
    count++;
    last = line;
    if (!line.startsWith(`{"${part}":`)) continue;
    const item = parsed(line)?.[part];
    if (!(part === "log" ? item?.game?.S && item.seq?.N : item?.pk?.S && item.sk?.S)) throw broken(file);
    if (item.snapshot?.B) item.snapshot.B = Buffer.from(item.snapshot.B, "base64");
    yield item;
  }
  if (parsed(last)?.end !== count - 2) throw broken(file);
}
