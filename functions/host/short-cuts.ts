import type { Store } from "dynalite/db/index.js";
import { alreadyWritten } from "./atomic-writes.ts";

/**
 * Each of dynalite's reads and writes is a trip through Node's thread pool, and a put makes four. It has a thread to
 * itself here, so an open store can read in place, and it need not write a row that went in with its index entries.
 */
export function takeShortCuts({ db }: Store): void {
  const { get, put } = db;
  db.get = (key, done) => {
    if (db.status !== "open") return get(key, done);
    const value = db.getSync(key);
    queueMicrotask(() => done(null, value));
  };
  db.put = (key, value, done) => (alreadyWritten.delete(value) ? queueMicrotask(done) : put(key, value, done));
}
