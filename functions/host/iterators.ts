import type { Store } from "dynalite/db/index.js";

/**
 * dynalite 4.0.0 ends each query by calling its iterator's `return`, which Level's iterators lack. So none is ever
 * closed, and each holds memory and keeps compacted files on disk. This gives all of them that method.
 */
export async function mendIterators(open: Store["db"]): Promise<void> {
  const sample = open.values();
  Object.getPrototypeOf(sample).return ??= function (this: typeof sample) {
    return this.close();
  };
  await sample.close();
}
