import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../parts/actions.tsx";
import { Letter } from "../parts/letter.tsx";
import { account, api } from "../shell/api.ts";
import type { PageProps } from "../shell/routes.ts";
import { checkSession } from "../shell/session.ts";

export default function Unsubscribe({ query }: PageProps): JSX.Element {
  const [done, setDone] = useState(false);
  async function stop(): Promise<void> {
    await api("POST", `/unsubscribe?token=${encodeURIComponent(query.get("token") ?? "")}`);
    setDone(true);
    if (account.get()) await checkSession();
  }
  return (
    <Letter title={done ? "Unsubscribed" : "Stop the letters?"} mark={done ? "No post" : "Your choice"}>
      <p role="status">
        {done
          ? "We will no longer write about your games. Their clocks still run, so look in now and then."
          : "We will stop telling you when it is your turn. Your games go on, and sign-in codes still arrive."}
      </p>
      {!done && <Form submit="Unsubscribe" onSubmit={stop} />}
      <p>
        You can choose one digest a day, or a notice for each turn, in your <a href="/settings">settings</a>.
      </p>
    </Letter>
  );
}
