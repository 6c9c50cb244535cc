// Runs against moto, a second implementation of DynamoDB that has streams. `npm run test:moto` starts it.
import { DescribeTableCommand, UpdateItemCommand, UpdateTableCommand } from "@aws-sdk/client-dynamodb";
import { expect, onTestFinished, test } from "vitest";
import { startCloud } from "../infra/cloud.ts";
import { evaluate } from "../infra/stack.ts";
import { playWholeGame } from "../infra/whole-game.ts";

const endpoint = process.env.TEST_DYNAMODB_ENDPOINT;

async function streams(operation: string, input: object) {
  const response = await fetch(endpoint, {
    method: "POST",
    headers: {
      "content-type": "application/x-amz-json-1.0",
      "x-amz-target": `DynamoDBStreams_20120810.${operation}`,
      // moto reads the service and the region from this, and checks no signature.
      authorization: "AWS4-HMAC-SHA256 Credential=local/20270101/us-east-1/dynamodb/aws4_request",
    },
    body: JSON.stringify(input),
  });
  if (!response.ok) throw new Error(`${operation} gave ${response.status}: ${await response.text()}`);
  return response.json();
}

/** Turns a table's stream on as the stack has it, and gives a function that reads on from the last call. */
async function follow(dynamo, { name: TableName, streamViewType: StreamViewType }) {
  await dynamo.send(
    new UpdateTableCommand({ TableName, StreamSpecification: { StreamEnabled: true, StreamViewType } }),
  );
  const StreamArn = (await dynamo.send(new DescribeTableCommand({ TableName }))).Table.LatestStreamArn;
  const [{ ShardId }] = (await streams("DescribeStream", { StreamArn })).StreamDescription.Shards;
  let { ShardIterator } = await streams("GetShardIterator", { StreamArn, ShardId, ShardIteratorType: "TRIM_HORIZON" });
  return async () => {
    const { Records, NextShardIterator } = await streams("GetRecords", { ShardIterator });
    ShardIterator = NextShardIterator;
    return Records;
  };
}

test("moto's stream drives the worker through a whole game, and shows it a rewritten entry", async () => {
  const stack = await evaluate("production", { NOTICE_DELAY_SECONDS: "0" });
  onTestFinished(stack.remove);
  const cloud = await startCloud(stack, { endpoint });
  onTestFinished(cloud.stop);
  cloud.records = await follow(cloud.dynamo, stack.one("dynamodb.Table", "Log"));
  const game = await playWholeGame(cloud);

  await cloud.dynamo.send(
    new UpdateItemCommand({
      TableName: cloud.names.log,
      Key: { game: { S: game }, seq: { N: "3" } },
      UpdateExpression: "SET entry = :entry",
      ExpressionAttributeValues: { ":entry": { S: "{}" } },
    }),
  );
  await cloud.settle();
  expect(cloud.logged()).toMatchObject([{ message: "log rewritten", game, seq: "3", change: "MODIFY" }]);
});
