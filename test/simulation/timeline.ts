import { setImmediate } from "node:timers/promises";

/** The first index at which `isPast` holds, in a list where it holds from some point on. */
export function bisect(list, isPast) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(list[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Simulated time. It moves only once every task is waiting on it, so tasks interleave the same way in each run. */
export class Timeline {
  /** Latest first. */
  #events = [];
  #failure = null;

  constructor(public now: number) {}

  /** Starts a task after a delay. If the task fails, so does `run`. */
  after(delay, task) {
    const at = this.now + Math.max(0, Math.ceil(delay));
    const place = bisect(this.#events, (event) => event.at <= at);
    this.#events.splice(place, 0, { at, task });
  }

  sleep(delay) {
    return new Promise((wake) => this.after(delay, wake));
  }

  /** Moves time on until `main` is done. */
  async run(main) {
    let done = false;
    this.after(0, () => main().then(() => (done = true)));
    for (let count = 1; !done; count++) {
      const event = this.#events.pop();
      if (!event) throw new Error("Every task is waiting for something that will never happen");
      this.now = event.at;
      event.task()?.catch?.((error) => (this.#failure ??= error));
      // A tick queued from a promise job runs once no promise job is left.
      await (count % 5000 ? new Promise(process.nextTick) : setImmediate());
      if (this.#failure) throw this.#failure;
    }
  }
}
