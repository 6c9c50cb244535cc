import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { problemOf } from "../shell/api.ts";
import { toast } from "../shell/toast.tsx";

/** Runs one task at a time, so that a double click does not do it twice. */
function useTask(onFailure: (detail: string) => void): [boolean, (task: () => unknown) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(task: () => unknown): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await task();
    } catch (error) {
      onFailure(problemOf(error).message);
    }
    running.current = false;
    setBusy(false);
  }
  return [busy, run];
}

interface QuestionProps {
  text: string;
  yes: ComponentChildren;
  onAnswer(agreed: boolean): void;
}

function Question({ text, yes, onAnswer }: QuestionProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="sheet question"
      aria-labelledby={id}
      onClose={() => onAnswer(dialog.current!.returnValue === "yes")}
    >
      <p id={id}>{text}</p>
      <div class="row">
        <button type="button" class="button" onClick={() => dialog.current!.close()}>
          Go back
        </button>
        <button type="button" class="button primary" onClick={() => dialog.current!.close("yes")}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}

interface ActionProps {
  run(): unknown;
  /** Classes beside `button`, such as `primary small`. */
  look?: string;
  /** Its name for a screen reader, where the text alone is ambiguous. */
  label?: string;
  /** A question to ask first, for what cannot be undone. */
  ask?: string;
  children: ComponentChildren;
}

/** A button that does something on the server, and reports a refusal. */
export function Action({ run, look = "", label, ask, children }: ActionProps): JSX.Element {
  const [busy, start] = useTask((detail) => toast(detail, { bad: true }));
  const [asking, setAsking] = useState(false);
  function answer(agreed: boolean): void {
    setAsking(false);
    if (agreed) void start(run);
  }
  return (
    <>
      <button
        type="button"
        class={`button ${look}`}
        aria-label={label}
        aria-busy={busy}
        onClick={() => (ask ? setAsking(true) : start(run))}
      >
        {children}
      </button>
      {asking && <Question text={ask!} yes={children} onAnswer={answer} />}
    </>
  );
}

interface FormProps {
  /** Given the text of each named field. */
  onSubmit(fields: Record<string, string>, form: HTMLFormElement): unknown;
  submit: string;
  /** Puts the button beside the field. */
  inline?: boolean;
  children?: ComponentChildren;
}

/** A form that shows a refusal beside its fields, and keeps what was typed. */
export function Form({ onSubmit, submit, inline, children }: FormProps): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const [busy, start] = useTask(setRefusal);
  function send(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    setRefusal("");
    void start(() => onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>, form));
  }
  return (
    <form class={inline ? "form inline" : "form"} onSubmit={send}>
      {children}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <button type="submit" class={inline ? "button" : "button primary"} aria-busy={busy}>
        {submit}
      </button>
    </form>
  );
}
