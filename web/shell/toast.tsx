import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { store } from "./store.ts";

const current = store<{ text: string; bad: boolean } | null>(null);

/** Shows a passing message. One that is `bad` stays longer. */
export function toast(text: string, { bad = false } = {}): void {
  current.set({ text, bad });
}

export function Toast(): JSX.Element {
  const message = current.use();
  useEffect(() => {
    const timer = message && setTimeout(() => current.set(null), message.bad ? 12_000 : 4000);
    return () => clearTimeout(timer ?? undefined);
  }, [message]);
  return (
    <div class="toast" role="status">
      {message && (
        <p class={message.bad ? "bad" : undefined}>
          {message.text}
          <button type="button" class="dismiss" aria-label="Dismiss" onClick={() => current.set(null)} />
        </p>
      )}
    </div>
  );
}
