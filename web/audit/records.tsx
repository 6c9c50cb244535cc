import type { JSX } from "preact";
import type { AuditNotice, Suspensions } from "../../functions/api/schemas/admin.ts";
import { exactly, FATES, kindOf } from "./wording.ts";

/** One notice and its fate. `href` leads to the step that it is about. */
export function NoticeLine({ notice, href }: { notice: AuditNotice; href?: string }): JSX.Element {
  const { seq, to, fate, why, at, attempts = 0 } = notice;
  const title = `${kindOf(notice)} to ${to}`;
  const facts = [`Step ${seq}`, at && exactly(at), attempts > 1 && `${attempts} tries`, why];
  return (
    <li>
      {href ? <a href={href}>{title}</a> : title}{" "}
      <span class={fate === "failed" || fate === "retrying" ? "tag warning" : "tag"}>{FATES[fate]}</span>
      <small>{facts.filter(Boolean).join(" · ")}</small>
    </li>
  );
}

export function SuspensionList({ records }: { records: Suspensions }): JSX.Element {
  return (
    <ul class="ruled admin-list">
      {records.map(({ at, admin, account, name, suspended, reason }) => (
        <li key={`${at}${account}`}>
          {admin} {suspended ? "suspended" : "reinstated"} <a href={`/admin/games?player=${account}`}>{name}</a>:{" "}
          <q>{reason}</q>
          <small>{exactly(at)}</small>
        </li>
      ))}
    </ul>
  );
}
