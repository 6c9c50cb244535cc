import { type DynamoDBClient, paginateQuery, type QueryCommandInput } from "@aws-sdk/client-dynamodb";
import pLimit from "p-limit";
import { DAY, dayOf, HOUR } from "../../core/time.ts";
import type { Services } from "../services.ts";
import { moveBuckets } from "../store/log-item.ts";
import { ROWS } from "../store/rows.ts";
import { rankUpTo } from "./search.ts";

const sum = (counts: number[]) => counts.reduce((total, each) => total + each, 0);

async function countOf(client: DynamoDBClient, input: QueryCommandInput): Promise<number> {
  let total = 0;
  for await (const { Count = 0 } of paginateQuery({ client }, { ...input, Select: "COUNT" })) total += Count;
  return total;
}

/** How many games some lists hold, or how many of them had their last entry by `until`. */
export async function countListed({ directory }: Services, lists: readonly string[], until = 9e12): Promise<number> {
  const counting = lists.map((list) =>
    countOf(directory.client, {
      TableName: directory.name,
      IndexName: "byList",
      KeyConditionExpression: "#list = :list AND #rank <= :to",
      ExpressionAttributeNames: { "#list": "list", "#rank": "rank" },
      ExpressionAttributeValues: { ":list": { S: list }, ":to": { S: rankUpTo(until) } },
    }),
  );
  return sum(await Promise.all(counting));
}

/** The moves made on each of some UTC days, given by their starts. A day that is well over is counted only once. */
export async function countMoves({ log, directory, now }: Services, days: readonly number[]): Promise<number[]> {
  const found = await directory.getMany(days.map((start) => ROWS.moveCount(dayOf(start))));
  return pLimit(4).map(days, async (start) => {
    const key = ROWS.moveCount(dayOf(start));
    const kept = found(key)?.data.moves;
    if (kept !== undefined) return kept;
    const counting = moveBuckets(dayOf(start)).map((bucket) =>
      countOf(log.client, log.bucketQuery(bucket, start, start + DAY)),
    );
    const moves = sum(await Promise.all(counting));
    if (now() > start + DAY + HOUR) await directory.put(key, { data: { moves }, due: start + 60 * DAY }, null);
    return moves;
  });
}
