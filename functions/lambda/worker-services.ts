import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import type { WorkerServices } from "../services.ts";
import { answer, questionFor } from "../worker/think.ts";
import { services } from "./services.ts";

const oneAtATime = pLimit(1);

export const workerServices: WorkerServices = {
  ...services,
  // Searches run back to back would keep other games' mail and writes from their answers until they timed out.
  think: (table, seat) => oneAtATime(() => setImmediate(questionFor(table, seat)).then(answer)),
};
