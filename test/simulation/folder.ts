import { once } from "node:events";
import { paginateScan } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { connect, localConfig } from "../../functions/store/client.ts";
import { LOCAL_NAMES, TABLES } from "../../functions/store/tables.ts";

/** Serves the embedded database's files on loopback. */
export async function openFolder(path) {
  const server = dynalite({ path, createTableMs: 0 });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  const client = connect({ ...localConfig(endpoint), maxAttempts: 1 });
  return {
    endpoint,
    client,
    close() {
      client.destroy();
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      return closed;
    },
  };
}

/** Entries that an index lacks or should not have. */
export async function indexFaults(client) {
  const faults = [];
  for (const [table, { primaryIndex, globalIndexes }] of Object.entries(TABLES)) {
    for (const [index, { hashKey, rangeKey }] of Object.entries(globalIndexes)) {
      const fields = [hashKey, rangeKey, primaryIndex.hashKey, primaryIndex.rangeKey];
      const keysIn = async (IndexName) => {
        const keys = new Set();
        for await (const { Items } of paginateScan({ client }, { TableName: LOCAL_NAMES[table], IndexName })) {
          for (const item of Items) if (item[hashKey]) keys.add(JSON.stringify(fields.map((field) => item[field])));
        }
        return keys;
      };
      const [rows, entries] = [await keysIn(undefined), await keysIn(index)];
      faults.push(...[...rows].filter((key) => !entries.has(key)).map((key) => `${index} lacks ${key}`));
      faults.push(...[...entries].filter((key) => !rows.has(key)).map((key) => `${index} has a stray ${key}`));
    }
  }
  return faults;
}
