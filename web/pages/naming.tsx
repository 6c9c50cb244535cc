import type { JSX } from "preact";
import { Form } from "../parts/actions.tsx";
import { Field } from "../parts/fields.tsx";
import { Letter } from "../parts/letter.tsx";
import { prefer } from "../settings/preferences.ts";

export default function Naming(): JSX.Element {
  return (
    <Letter title="Welcome" mark="New here">
      <p>What should the other players call you? You can change it later.</p>
      <Form submit="Continue" onSubmit={({ name }) => prefer({ name })}>
        <Field label="Your name" name="name" autocomplete="nickname" maxlength={30} required focus />
      </Form>
    </Letter>
  );
}
