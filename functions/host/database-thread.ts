import { EventEmitter } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import dynalite from "dynalite";
import { Level } from "level";
import { makeWritesAtomic } from "./atomic-writes.ts";
import { mendIterators } from "./iterators.ts";
import { takeShortCuts } from "./short-cuts.ts";
import type { FromThread, ThreadCall, ToThread } from "./thread-client.ts";

const { path, socket } = workerData as { path: string; socket: string };
const post = (message: FromThread) => parentPort!.postMessage(message);

// dynalite reports a locked folder obscurely, and only at its first request.
const probe = new Level(path);
await probe.open().catch((error: Error) => {
  throw error.cause ?? error;
});
await mendIterators(probe);
await probe.close();

makeWritesAtomic();
takeShortCuts();
const server = dynalite({ path, createTableMs: 0 });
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
    end: (text = "") => post({ id, status: response.statusCode, body: text }),
  };
  handle!(request, response);
  request.emit("data", body);
  request.emit("end");
}

parentPort!.on("message", (message: ToThread) => {
  if (message !== "close") return call(message);
  server.close(() => process.exit());
  server.closeAllConnections();
});
