import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { User } from "../../functions/api/schemas/account.ts";
import { Action, Form } from "../parts/actions.tsx";
import { AddressField, CodeField } from "../parts/fields.tsx";
import { account, api, download } from "../shell/api.ts";
import { navigate } from "../shell/navigation.ts";
import { useUser } from "../shell/session.ts";
import { toast } from "../shell/toast.tsx";
import { stopPush } from "./push.ts";

export function Address(): JSX.Element {
  const user = useUser();
  const [sent, setSent] = useState<{ email: string; challenge: string } | null>(null);
  async function ask(email: string): Promise<void> {
    setSent({ email, ...(await api<{ challenge: string }>("POST", "/me/address/code", { email })) });
  }
  async function prove(code: string): Promise<void> {
    account.set(await api<User>("PUT", "/me/address", { challenge: sent!.challenge, code }));
    setSent(null);
    toast("Your address is confirmed.");
  }
  if (sent) {
    return (
      <>
        <p>
          We sent a code to <b>{sent.email}</b>. Nothing changes until you type it here.
        </p>
        <Form key="code" inline submit="Confirm address" onSubmit={({ code }) => prove(code!)}>
          <CodeField />
        </Form>
        <Action look="small plain" run={() => setSent(null)}>
          Keep my present address
        </Action>
      </>
    );
  }
  return (
    <>
      <p>
        You sign in, and get your post, at <b>{user.email}</b>.
      </p>
      {user.unreachable && (
        <p class="note">
          Mail to this address came back, so we have stopped writing. Enter it again to retry, or give another.
        </p>
      )}
      <Form key="address" inline submit="Send a code" onSubmit={({ email }) => ask(email!)}>
        <AddressField label="New address" autocomplete="email" />
      </Form>
    </>
  );
}

function depart(farewell: string): void {
  navigate("/");
  account.set(null);
  toast(farewell);
}

async function signOut(everywhere: boolean): Promise<void> {
  // Whoever uses this browser next should not get these notices, but failing at that must not prevent signing out.
  await stopPush().catch(() => {});
  await api("POST", "/auth/signout", { everywhere });
  depart(everywhere ? "You are signed out. Other devices follow within 10 minutes." : "You are signed out.");
}

export function SignOut(): JSX.Element {
  return (
    <div class="row">
      <Action run={() => signOut(false)}>Sign out</Action>
      <Action run={() => signOut(true)} ask="Every device will need a new code to sign in.">
        Sign out everywhere
      </Action>
    </div>
  );
}

export function Data(): JSX.Element {
  return (
    <>
      <p>
        You can take a copy of what we hold about you, or have it erased. Your moves stay in their games, without your
        name.
      </p>
      <div class="row">
        <Action run={() => download("/me/data", "turnpost-data.json")}>Download my data</Action>
        <Action
          look="danger"
          ask="This erases your name, address and settings for good, and leaves your seats to bots. It cannot be undone."
          run={() => api("DELETE", "/me").then(() => depart("Your account is erased. Thank you for playing."))}
        >
          Erase my account
        </Action>
      </div>
    </>
  );
}
