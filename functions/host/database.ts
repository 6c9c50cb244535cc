import { type Environment, OperatorError, urlSetting } from "../settings.ts";
import { connect, localConfig } from "../store/client.ts";
import { createTables } from "../store/create-tables.ts";
import { LOCAL_NAMES } from "../store/tables.ts";
import { createFolder, dataFolder } from "./data-folder.ts";
import type { Connection } from "./embedded.ts";

/** The database that the settings name, with its tables. `embedded` opens or reaches the one in the data folder. */
export async function openDatabase(
  env: Environment,
  embedded: (folder: string) => Promise<Connection>,
): Promise<Connection> {
  const endpoint = urlSetting(env, "DYNAMODB_ENDPOINT", ["http", "https"], "http://127.0.0.1:8000");
  const client = endpoint && connect(localConfig(endpoint.href));
  const connection = client
    ? { client, close: async () => client.destroy() }
    : await embedded(await createFolder(dataFolder(env)));
  await createTables(connection.client, LOCAL_NAMES).catch(async (error: Error) => {
    await connection.close();
    throw new OperatorError(
      `The database at ${endpoint?.origin ?? dataFolder(env)} did not answer as DynamoDB does: ${error.message.split("\n")[0]}`,
    );
  });
  return connection;
}
