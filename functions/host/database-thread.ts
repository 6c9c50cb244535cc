import { parentPort, workerData } from "node:worker_threads";
import dynalite from "dynalite";
import { Level } from "level";

const { path, socket } = workerData as { path: string; socket: string };

// dynalite reports a locked folder obscurely, and only at its first request.
const probe = new Level(path);
await probe.open().catch((error: Error) => {
  throw error.cause ?? error;
});
await probe.close();

const server = dynalite({ path, createTableMs: 0 });
server.keepAliveTimeout = 0;
server.listen(socket, () => parentPort!.postMessage("ready"));
parentPort!.once("message", () => {
  server.close(() => process.exit());
  server.closeAllConnections();
});
