import { tick } from "../worker/clock.ts";
import { discreet } from "./report.ts";
import { workerServices } from "./worker-services.ts";

export const handler = discreet(async () => ({ faults: await tick(workerServices) }));
