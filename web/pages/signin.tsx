import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HOUR } from "../../core/time.ts";
import type { Site, User } from "../../functions/api/schemas/account.ts";
import { Action, Form } from "../parts/actions.tsx";
import { AddressField, CodeField } from "../parts/fields.tsx";
import { Letter } from "../parts/letter.tsx";
import { Loading } from "../parts/states.tsx";
import { account, api, problemOf } from "../shell/api.ts";
import { useApi } from "../shell/loading.ts";
import { navigate } from "../shell/navigation.ts";
import type { PageProps } from "../shell/routes.ts";
import { memo } from "../shell/store.ts";
import { toast } from "../shell/toast.tsx";

interface Attempt {
  email: string;
  challenge: string;
  /** The page that asked for sign-in. */
  next: string;
  at: number;
}

const saved = memo<Attempt>("signin");

const ELSEWHERE =
  "That link works only in the browser that asked for it. Type its code there, or ask for a new code here.";

function recentAttempt(): Attempt | null {
  const attempt = saved.get();
  return attempt && Date.now() - attempt.at < HOUR ? attempt : null;
}

/** This form also stands in for any page that needs a signed-in person. */
const standsIn = () => !location.pathname.startsWith("/signin");
const here = () => location.pathname + location.search;

async function signIn({ challenge, next }: Attempt, code: string): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const { user } = await api<{ user: User }>("POST", "/auth/session", { challenge, code, timeZone });
  saved.set(null);
  if (!standsIn()) navigate(next, { replace: true });
  account.set(user);
}

function reason(): string {
  if (location.pathname.startsWith("/play/")) return "The bots are ready. Sign in, so that your game is kept for you.";
  if (location.pathname.startsWith("/games/"))
    return "A table is waiting. Sign in with the address that we wrote to, or any of yours if you were sent a link.";
  return "New or returning, it is the same: we send you a code. There is no password.";
}

export default function SignIn({ query }: PageProps): JSX.Element {
  const linked = standsIn() ? null : query.get("code");
  const [attempt, setAttempt] = useState(recentAttempt);
  const [following, setFollowing] = useState(Boolean(linked && attempt));
  const [warning, setWarning] = useState(linked && !attempt ? ELSEWHERE : "");
  const mailbox = useApi<Site>("/site").value?.mailbox;
  const user = account.use();

  useEffect(() => {
    if (user) {
      if (!standsIn()) navigate("/", { replace: true });
    } else if (linked && attempt) {
      signIn(attempt, linked).catch((error) => {
        setWarning(problemOf(error).message);
        setFollowing(false);
      });
    }
  }, []);

  function keep(next: Attempt | null): void {
    saved.set(next);
    setAttempt(next);
    setWarning("");
  }

  async function ask(email: string): Promise<void> {
    const { challenge } = await api<{ challenge: string }>("POST", "/auth/code", { email });
    keep({ email: email.trim(), challenge, next: standsIn() ? here() : (attempt?.next ?? "/"), at: Date.now() });
  }

  if (user || following) return <Loading />;
  const alert = warning && (
    <p class="refusal" role="alert">
      {warning}
    </p>
  );
  if (!attempt) {
    return (
      <Letter key="address" title="Sign in" mark="First class">
        {alert || <p>{reason()}</p>}
        <Form submit="Send me a code" onSubmit={({ email }) => ask(email!)}>
          <AddressField label="Email address" autocomplete="email" focus />
        </Form>
      </Letter>
    );
  }
  return (
    <Letter key="code" title="Check your post" mark="Sent">
      <p>
        We sent a code to <b>{attempt.email}</b>. Type it here, or open the link in that email in this browser.
      </p>
      {mailbox && (
        <p class="note">
          This site keeps its mail on this computer.{" "}
          <a href="/mailbox" target="_blank" rel="noopener">
            Open the mailbox
          </a>{" "}
          to find your code.
        </p>
      )}
      {alert}
      <Form submit="Sign in" onSubmit={({ code }) => signIn(attempt, code!)}>
        <CodeField />
      </Form>
      <div class="row">
        <Action look="small plain" run={() => ask(attempt.email).then(() => toast("A new code is on its way."))}>
          Send a new code
        </Action>
        <Action look="small plain" run={() => keep(null)}>
          Use another address
        </Action>
      </div>
    </Letter>
  );
}
