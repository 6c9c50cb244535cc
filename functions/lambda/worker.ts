import type { DynamoDBBatchResponse, DynamoDBStreamEvent } from "aws-lambda";
import pLimit from "p-limit";
import { sync } from "../worker/sync.ts";
import { discreet, report, reportRewrite } from "./report.ts";
import { workerServices } from "./worker-services.ts";

const AT_ONCE = 16;

/** A record is only a hint that its game changed, so each game gets one step. One that fails is retried from its first. */
export const handler = discreet(async ({ Records }: DynamoDBStreamEvent): Promise<DynamoDBBatchResponse> => {
  const firsts = new Map<string, string>();
  for (const { eventName, dynamodb } of Records) {
    const { game, seq } = dynamodb!.Keys!;
    // No permission can forbid a put that overwrites, so this is the log's only guard against one.
    if (eventName !== "INSERT") reportRewrite({ game: game!.S!, seq: seq!.N!, change: eventName! });
    else if (!firsts.has(game!.S!)) firsts.set(game!.S!, dynamodb!.SequenceNumber!);
  }
  const failures = await pLimit(AT_ONCE).map(firsts, async ([game, itemIdentifier]) => {
    try {
      await sync(workerServices, game);
      return [];
    } catch (error) {
      report(error, { game });
      return [{ itemIdentifier }];
    }
  });
  return { batchItemFailures: failures.flat() };
});
