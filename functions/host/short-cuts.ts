import conditions from "dynalite/db/conditionParser.js";
import type { Done, Store } from "dynalite/db/index.js";
import { alreadyWritten } from "./atomic-writes.ts";
import { gathering } from "./gathering.ts";

/** A condition with no placeholder, as on every commit, always parses alike. */
function rememberConditions(): void {
  const { parse } = conditions;
  const known = new Map<string, unknown>();
  conditions.parse = (text, options) => {
    if (/[#:]/.test(text)) return parse(text, options);
    if (!known.has(text)) known.set(text, parse(text, options));
    return known.get(text);
  };
}

/**
 * Each of dynalite's reads and writes is a trip through Node's thread pool, and a put makes four. It has a thread to
 * itself here, so an open store can read in place, and it need not write a row that went in with its index entries.
 * Batches that are ready together go as one.
 */
export function takeShortCuts({ db }: Store): void {
  rememberConditions();
  const { get, put, batch } = db;
  db.get = (key, done) => {
    if (db.status !== "open") return get(key, done);
    const value = db.getSync(key);
    queueMicrotask(() => done(null, value));
  };
  db.put = (key, value, done) => (alreadyWritten.delete(value) ? queueMicrotask(done) : put(key, value, done));
  const write = gathering<{ operations: object[]; done: Done }>((writes) =>
    batch(
      writes.flatMap(({ operations }) => operations),
      (error) => {
        for (const { done } of writes) done(error);
      },
    ),
  );
  db.batch = (operations, done) => write({ operations, done });
}
