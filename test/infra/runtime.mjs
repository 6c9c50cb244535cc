// Stands in for Lambda's runtime. Each invocation gets a new thread, and so imports its bundle afresh.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

if (isMainThread) {
  process.on("disconnect", () => process.exit());
  process.on("message", ({ id, env, ...invocation }) => {
    const instance = new Worker(new URL(import.meta.url), { env, workerData: invocation });
    instance.once("message", (outcome) => instance.terminate().then(() => process.send({ id, ...outcome })));
    instance.once("error", (error) => process.send({ id, thrown: error.stack, output: "" }));
  });
  process.send({ version: process.versions.node });
} else {
  const { folder, handler, event, ahead } = workerData;
  const now = Date.now;
  Date.now = () => now() + ahead;
  let output = "";
  process.stdout.write = process.stderr.write = (text) => {
    output += text;
    return true;
  };
  const [file, name] = handler.split(".");
  const bundle = await import(pathToFileURL(join(folder, `${file}.mjs`)).href);
  const outcome = await bundle[name](event).then(
    (result) => ({ result }),
    (error) => ({ thrown: error.stack }),
  );
  parentPort.postMessage({ ...outcome, output });
}
