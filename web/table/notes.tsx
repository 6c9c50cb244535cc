import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Desk } from "../../functions/api/schemas/desk.ts";
import { Pending } from "../parts/states.tsx";
import { api, problemOf } from "../shell/api.ts";
import { useApi } from "../shell/loading.ts";

export default function Notes({ path }: { path: string }): JSX.Element {
  const desk = useApi<Desk>(`${path}/desk`);
  const [status, setStatus] = useState("Only you can read these. They save as you type.");
  const draft = useRef({ unsaved: null as string | null, timer: 0, saving: Promise.resolve() }).current;

  async function send(): Promise<void> {
    const notes = draft.unsaved;
    if (notes === null) return;
    try {
      await api("PATCH", `${path}/desk`, { notes });
      if (draft.unsaved !== notes) return;
      draft.unsaved = null;
      setStatus("Saved.");
    } catch (error) {
      const problem = problemOf(error);
      setStatus(`Not saved. ${problem.message}`);
      if (problem.passing) saveIn(5000);
    }
  }

  /** One request at a time, so that an older text cannot overtake a newer. */
  function saveIn(milliseconds: number): void {
    clearTimeout(draft.timer);
    draft.timer = setTimeout(() => {
      draft.saving = draft.saving.then(send);
    }, milliseconds);
  }

  if (!desk.value) return <Pending of={desk} />;
  return (
    <>
      <textarea
        class="input"
        aria-label="Private notes"
        rows={6}
        maxlength={4000}
        defaultValue={desk.value.notes}
        onInput={(event) => {
          draft.unsaved = event.currentTarget.value;
          setStatus("Saving…");
          saveIn(800);
        }}
        onBlur={() => saveIn(0)}
      />
      <small role="status">{status}</small>
    </>
  );
}
