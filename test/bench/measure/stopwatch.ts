import { ROUTES } from "../../../functions/api/routes.ts";
import { median } from "./times.ts";

const NAMED = ROUTES.map(({ method, path }) => ({
  name: `${method.toUpperCase()} ${path}`,
  pattern: new RegExp(`^${method} ${path.replace(/:\w+/g, "[^/?]+")}(\\?|$)`, "i"),
}));

/** Wraps a client's `send`, and keeps the time of each call under its route. */
export function stopwatch(send) {
  const times = new Map(NAMED.map(({ name }) => [name, []]));
  return {
    async send(path, init) {
      const started = performance.now();
      const answer = await send(path, init);
      const took = performance.now() - started;
      times.get(NAMED.find(({ pattern }) => pattern.test(`${init.method} ${path}`)).name).push(took);
      return answer;
    },
    /** Throws if a route was never called, so that a new one cannot go untimed. */
    medians() {
      const untimed = [...times].filter(([, all]) => all.length === 0).map(([name]) => name);
      if (untimed.length > 0) throw new Error(`The tour does not call ${untimed.join(", ")}.`);
      return new Map([...times].map(([name, all]) => [name, median(all)]));
    },
  };
}
