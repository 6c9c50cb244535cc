import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import type { WorkerServices } from "../services.ts";
import { questionFor } from "../worker/think.ts";

/** Bots think in a thread of their own, one decision at a time, so that no request waits for them. */
export function thinker(): { think: WorkerServices["think"]; close(): Promise<unknown> } {
  const inTurn = pLimit(1);
  let thread: Worker | undefined;
  return {
    think: (table, seat) =>
      inTurn(async () => {
        thread ??= new Worker(new URL("./thinker-thread.js", import.meta.url), {
          resourceLimits: { maxYoungGenerationSizeMb: 6 },
        });
        thread.postMessage(questionFor(table, seat));
        try {
          return (await once(thread, "message"))[0];
        } catch (error) {
          thread = undefined;
          throw error;
        }
      }),
    close: async () => thread?.terminate(),
  };
}
