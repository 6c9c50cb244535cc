import { useLayoutEffect, useState } from "preact/hooks";

export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** The value, as a hook that renders again when it changes. */
  use(): T;
}

export function store<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener(next);
    },
    use() {
      const [, listener] = useState(value);
      useLayoutEffect(() => {
        listeners.add(listener);
        listener(value);
        return () => void listeners.delete(listener);
      }, []);
      return value;
    },
  };
}

export interface Memo<T> {
  get(): T | null;
  set(value: T | null): void;
}

/** A value that outlives the page and is shared with other tabs. Where storage is blocked, it lasts for this page. */
export function memo<T>(key: string): Memo<T> {
  let fallback: T | null = null;
  return {
    get() {
      try {
        return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        fallback = null;
      } catch {
        fallback = value;
      }
    },
  };
}
