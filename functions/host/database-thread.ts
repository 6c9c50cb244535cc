import { EventEmitter } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import dynalite from "dynalite";
import engine from "dynalite/db/index.js";
import { makeWritesAtomic } from "./atomic-writes.ts";
import { gathering } from "./gathering.ts";
import { mendIterators } from "./iterators.ts";
import { takeShortCuts } from "./short-cuts.ts";
import type { FromThread, ThreadAnswer, ThreadCall, ToThread } from "./thread-client.ts";

const { path, socket } = workerData as { path: string; socket: string };
const post = (message: FromThread) => parentPort!.postMessage(message);
const answer = gathering<ThreadAnswer>(post);

// dynalite would take requests while its store is still opening, and report a locked folder obscurely.
const store = engine.create({ path, createTableMs: 0 });
await store.db.open().catch((error: Error) => {
  throw error.cause ?? error;
});
await mendIterators(store.db);
makeWritesAtomic();
takeShortCuts(store);
engine.create = () => store;

const server = dynalite({});
const [handle] = server.listeners("request") as ((request: object, response: object) => void)[];
server.keepAliveTimeout = 0;
server.on("request", ({ headers }, response) => {
  if (/Put|Write|Update|Delete/.test(String(headers["x-amz-target"]))) response.on("close", () => post("written"));
});
server.listen(socket, () => post("ready"));

/** dynalite only checks that these are present. */
const HEADERS = {
  "content-type": "application/x-amz-json-1.0",
  authorization: "AWS4-HMAC-SHA256 Credential=-, Signature=-, SignedHeaders=-",
  "x-amz-date": "-",
};

/** Gives dynalite's handler the little of a request and a response that it uses. */
function call({ id, target, body }: ThreadCall): void {
  const request = Object.assign(new EventEmitter(), {
    method: "POST",
    url: "/",
    headers: { ...HEADERS, "x-amz-target": target },
  });
  const response = {
    statusCode: 200,
    setHeader() {},
    end: (text = "") => answer({ id, status: response.statusCode, body: text }),
  };
  handle!(request, response);
  request.emit("data", body);
  request.emit("end");
}

parentPort!.on("message", (message: ToThread) => {
  if (message !== "close") return message.forEach(call);
  server.close(() => process.exit());
  server.closeAllConnections();
});
