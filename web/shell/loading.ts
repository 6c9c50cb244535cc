import { useEffect, useRef, useState } from "preact/hooks";
import { api, type Problem, problemOf } from "./api.ts";

export interface Loaded<T> {
  /** The last value loaded. It stays while a newer one is on its way, or fails. */
  value: T | undefined;
  problem: Problem | null;
  reload(): Promise<void>;
  set(value: T): void;
}

/** Loads a value, and again when one of `keys` changes. An answer that was overtaken is dropped. */
export function useLoaded<T>(load: () => Promise<T>, keys: readonly unknown[]): Loaded<T> {
  const [state, setState] = useState<Pick<Loaded<T>, "value" | "problem">>({ value: undefined, problem: null });
  const turns = useRef({ asked: 0, shown: 0 }).current;
  async function reload(): Promise<void> {
    const turn = ++turns.asked;
    const outcome = await load().then(
      (value) => ({ value, problem: null }),
      (error) => ({ problem: problemOf(error) }),
    );
    if (turn < turns.shown) return;
    turns.shown = turn;
    setState((old) => ({ ...old, ...outcome }));
  }
  function set(value: T): void {
    turns.shown = ++turns.asked;
    setState({ value, problem: null });
  }
  useEffect(() => void reload(), keys);
  return { ...state, reload, set };
}

export function useApi<T>(path: string, ...keys: unknown[]): Loaded<T> {
  return useLoaded(() => api<T>("GET", path), [path, ...keys]);
}

/**
 * Calls `poll` while the page is visible, and at once when it comes back into view or online.
 * `delay` is told how many polls there have been since `keys` last changed, and may answer `null` to stop.
 */
export function usePolling(
  poll: () => Promise<unknown>,
  delay: (polls: number) => number | null,
  keys: readonly unknown[] = [],
): void {
  const latest = useRef({ poll, delay });
  latest.current = { poll, delay };
  useEffect(() => {
    const life = new AbortController();
    let timer: number | undefined;
    let polls = 0;
    function wait(): void {
      clearTimeout(timer);
      const milliseconds = latest.current.delay(polls++);
      if (milliseconds !== null && !life.signal.aborted) timer = setTimeout(run, milliseconds);
    }
    function run(): void {
      clearTimeout(timer);
      if (!document.hidden) void latest.current.poll().finally(wait);
    }
    function wake(): void {
      polls = 0;
      run();
    }
    document.addEventListener("visibilitychange", wake, { signal: life.signal });
    addEventListener("online", wake, { signal: life.signal });
    wait();
    return () => {
      life.abort();
      clearTimeout(timer);
    };
  }, keys);
}
