import type { Worker } from "node:worker_threads";
import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { connect, localConfig } from "../store/client.ts";
import { gathering } from "./gathering.ts";

export interface ThreadCall {
  id: number;
  target: string;
  body: string;
}

export interface ThreadAnswer {
  id: number;
  status: number;
  body: string;
}

export type ToThread = ThreadCall[] | "close";

/** `written`: another process has written through the socket. */
export type FromThread = ThreadAnswer[] | "ready" | "written";

const decoder = new TextDecoder();

/** The SDK, sending messages to the database's thread. Signing and HTTP would cost more than the calls themselves. */
export function threadClient(thread: Worker): DynamoDBClient {
  const waiting = new Map<number, (answer: { response: object }) => void>();
  let calls = 0;
  thread.on("message", (message: FromThread) => {
    if (typeof message === "string") return;
    for (const { id, status, body } of message) {
      waiting.get(id)!({ response: { statusCode: status, headers: {}, body: Buffer.from(body) } });
      waiting.delete(id);
    }
  });
  const post = gathering<ThreadCall>((batch) => thread.postMessage(batch satisfies ToThread));
  const handle = ({ headers, body }: { headers: Record<string, string>; body: string | Uint8Array }) =>
    new Promise((answer) => {
      waiting.set(++calls, answer);
      const text = typeof body === "string" ? body : decoder.decode(body);
      post({ id: calls, target: headers["x-amz-target"]!, body: text });
    });
  const client = connect({ ...localConfig("http://localhost"), requestHandler: { handle } });
  for (const name of [
    "httpSigningMiddleware",
    "getUserAgentMiddleware",
    "recursionDetectionMiddleware",
    "loggerMiddleware",
  ]) {
    client.middlewareStack.remove(name);
  }
  return client;
}
