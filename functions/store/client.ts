import {
  type AttributeValue,
  DynamoDBClient,
  type DynamoDBClientConfig,
  QueryCommand,
  type QueryCommandInput,
} from "@aws-sdk/client-dynamodb";

export type Item = Record<string, AttributeValue>;

/** The SDK would otherwise wait for ever. */
export const TIMEOUTS = { connectionTimeout: 2000, requestTimeout: 5000, throwOnRequestTimeout: true } as const;

/** For a database that is not Amazon's, so that the SDK never looks for real credentials. */
export function localConfig(endpoint: string): DynamoDBClientConfig {
  return { endpoint, region: "us-east-1", credentials: { accessKeyId: "local", secretAccessKey: "local" } };
}

export function connect(config: DynamoDBClientConfig = {}): DynamoDBClient {
  // The SDK is pinned to a release that supports Node 20, so its warning about later ones is only noise.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  return new DynamoDBClient({ requestHandler: TIMEOUTS, cacheMiddleware: true, ...config });
}

/** The items of a query, with each page fetched only when it is reached. `Limit` is the size of a page. */
export async function* query(client: DynamoDBClient, input: QueryCommandInput): AsyncGenerator<Item> {
  let after = input.ExclusiveStartKey;
  do {
    const page = await client.send(new QueryCommand({ ...input, ExclusiveStartKey: after }));
    yield* page.Items ?? [];
    after = page.LastEvaluatedKey;
  } while (after);
}

export function isConditionFailure(error: unknown): error is Error & { $metadata: { attempts?: number } } {
  return error instanceof Error && error.name === "ConditionalCheckFailedException";
}
