import type { JSX } from "preact";
import { toast } from "../shell/toast.tsx";
import { Form } from "./actions.tsx";
import { Field } from "./fields.tsx";

export function ShareLink({ label, path }: { label: string; path: string }): JSX.Element {
  const url = location.origin + path;
  async function copy(form: HTMLFormElement): Promise<void> {
    form.querySelector("input")!.select();
    try {
      await navigator.clipboard.writeText(url);
      toast("The link is copied.");
    } catch {
      toast("The link is selected, ready for you to copy.");
    }
  }
  return (
    <Form inline submit="Copy" onSubmit={(_, form) => copy(form)}>
      <Field label={label} value={url} readonly />
    </Form>
  );
}
