import type { Refusal } from "../core/table/refusal.ts";

/** A request that cannot be met. The message tells a person what to do. */
export class Problem extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 405 | 409 | 413 | 422 | 429 | 500 | 503,
    detail: string,
    /** In milliseconds. */
    readonly retryAfter?: number,
  ) {
    super(detail);
  }
}

const STATUS = { forbidden: 403, late: 409, invalid: 422 } as const;

export function problemOf({ refused, detail }: Refusal): Problem {
  return new Problem(STATUS[refused], detail);
}
