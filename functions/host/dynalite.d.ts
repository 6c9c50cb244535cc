declare module "dynalite" {
  import type { Server } from "node:http";

  export default function dynalite(options: { path?: string; createTableMs?: number }): Server;
}

declare module "dynalite/db/index.js" {
  export type Done = (error?: Error) => void;

  export interface Store {
    db: {
      status: string;
      open(): Promise<void>;
      values(): { close(): Promise<void> };
      batch(operations: object[], done: Done): void;
      get(key: string, done: (error: Error | null, value?: object) => void): void;
      getSync(key: string): object | undefined;
      put(key: string, value: object, done: Done): void;
    };
    getIndexDb(
      type: string,
      table: string,
      index: string,
    ): { put(key: string, value: object, done: Done): void; del(key: string, done: Done): void };
  }

  const engine: {
    create(options: object): Store;
    createKey(item: object, table: object): string;
    updateIndexes(
      store: Store,
      table: { TableName: string },
      old: object | undefined,
      item: object | null,
      done: Done,
    ): void;
  };
  export default engine;
}

declare module "dynalite/db/conditionParser.js" {
  const conditions: { parse(text: string, options: object): unknown };
  export default conditions;
}
