import engine from "dynalite/db/index.js";
import { alreadyWritten } from "./atomic-writes.ts";

const { create } = engine;

/**
 * Each of dynalite's reads and writes is a trip through Node's thread pool, and a put makes four. It has a thread to
 * itself here, so it can read in place, and it need not write a row that went in with its index entries.
 */
export function takeShortCuts(): void {
  engine.create = (options) => {
    const store = create(options);
    const { db } = store;
    const { get, put } = db;
    db.get = (key, done) => {
      if (db.status !== "open") return get(key, done);
      const value = db.getSync(key);
      queueMicrotask(() => done(null, value));
    };
    db.put = (key, value, done) => (alreadyWritten.delete(value) ? queueMicrotask(done) : put(key, value, done));
    return store;
  };
}
