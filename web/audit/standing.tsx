import type { JSX } from "preact";
import type { Standing } from "../../functions/api/schemas/admin.ts";
import { Form } from "../parts/actions.tsx";
import { Field } from "../parts/fields.tsx";
import { Fold } from "../parts/fold.tsx";
import { Loading } from "../parts/states.tsx";
import { api } from "../shell/api.ts";
import { useApi } from "../shell/loading.ts";
import { SuspensionList } from "./records.tsx";

/** The account that a search is about, and the means to suspend it. */
export function AccountStanding({ id }: { id: string }): JSX.Element {
  const loaded = useApi<Standing>(`/admin/accounts/${id}`);
  if (!loaded.value) return loaded.problem ? <p class="note">{loaded.problem.message}</p> : <Loading />;
  const { name, email, signedIn, suspended, unreachable, history } = loaded.value;
  async function change({ reason }: Record<string, string>, form: HTMLFormElement): Promise<void> {
    loaded.set(await api<Standing>("PUT", `/admin/accounts/${id}/suspension`, { suspended: !suspended, reason }));
    form.reset();
  }
  return (
    <section class="sheet folds" aria-label="Account">
      <div class="reel-changes stack">
        <h2>{name || "An unnamed player"}</h2>
        <p class="row" role="status">
          <span class="admin-address">{email}</span>
          {suspended && <span class="tag warning">Suspended</span>}
          {unreachable && <span class="tag warning">Mail has stopped</span>}
          {!signedIn && <span class="tag">Has never signed in</span>}
        </p>
        <SuspensionList records={history} />
      </div>
      <Fold title={suspended ? "Let them back in" : "Suspend this account"}>
        <p>A suspended person is shut out within 10 minutes, and sent no notices. Their clocks keep running.</p>
        <Form inline submit={suspended ? "Reinstate" : "Suspend"} onSubmit={change}>
          <Field label="Reason, for the record" name="reason" maxlength={300} required />
        </Form>
      </Fold>
    </section>
  );
}
