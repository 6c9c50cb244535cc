import engine, { type Done, type Store } from "dynalite/db/index.js";

const { updateIndexes, createKey } = engine;

/** The rows that went into a batch with their index entries. */
export const alreadyWritten: WeakSet<object> = new WeakSet();

/**
 * dynalite writes a row's index entries one by one, and then the row, so a kill between them could lose a timer for good.
 * This makes them one LevelDB batch; dynalite's own write of the row then changes nothing. The prefixes are those of the
 * pinned release.
 */
export function makeWritesAtomic(): void {
  engine.updateIndexes = (store, table, old, item, done) => {
    const row = item ?? old;
    if (!row) return done();
    const batch: object[] = [];
    const add = (key: string, value: object | null, added?: Done) => {
      batch.push(value ? { type: "put", key, value } : { type: "del", key });
      added?.();
    };
    const getIndexDb: Store["getIndexDb"] = (type, tableName, index) => {
      const prefix = `index-${type.toLowerCase()}~${tableName}~${index}~`;
      return {
        put: (key, value, added) => add(prefix + key, value, added),
        del: (key, added) => add(prefix + key, null, added),
      };
    };
    add(`item-${table.TableName}~${createKey(row, table)}`, item);
    if (item) alreadyWritten.add(item);
    updateIndexes({ ...store, getIndexDb }, table, old, item, () => store.db.batch(batch, done));
  };
}
