import type { Keys } from "../keys.ts";

// What `sst.config.ts` and the entry points must agree on.

/** CloudFront sets both on every request to the API, over any that the caller sent. */
export const ORIGIN_HEADER = "x-turnpost-origin";
export const VIEWER_HEADER = "x-turnpost-viewer";

export const originSecret = (keys: Keys): string => keys.mark("origin");

/** The messages in the log that alarms count. */
export const ALARMING = { fault: "fault", rewrite: "log rewritten" } as const;

/** With splitting, a dynamic import is a file of its own, which a cold start does not even parse. */
export const BUNDLING = { minify: true, splitting: true, esbuild: { keepNames: false } } as const;
