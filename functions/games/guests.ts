import type { Event } from "../../core/table/entry.ts";
import type { Seat, Table } from "../../core/table/table.ts";
import { accountFor, findAccount } from "../accounts/addresses.ts";
import { newId } from "../keys.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";
import { entryFor } from "./commit.ts";
import { type Extras, editExtras } from "./extras.ts";

const TYPED_KEPT = 40;

const typedMark = ({ keys }: Services, email: string, seq: number) => keys.mark("typed", email, String(seq));

/** Notes the addresses that the host typed for the entry at `seq`. */
export async function noteTyped(services: Services, game: string, seq: number, emails: string[]): Promise<void> {
  const marks = emails.map((email) => typedMark(services, email, seq));
  if (marks.length > 0)
    await editExtras(services, game, ({ typed = [] }) => ({ typed: [...typed.slice(-TYPED_KEPT), ...marks] }));
}

/** Whether a seat waits for an address that the host typed for it. They may be told of no other. */
export function wasTyped(services: Services, extras: Extras | undefined, seat: Seat, email: string): boolean {
  return seat.kind === "invited" && Boolean(extras?.typed?.includes(typedMark(services, email, seat.since.seq)));
}

/** An event about whoever has an address, or with `null` about nobody. The address is given an account only if the table would take the event. */
export async function naming<Email extends string | null>(
  services: Services,
  table: Table,
  email: Email,
  eventFor: (account: string | Email) => Event,
): Promise<Event> {
  if (email === null) return eventFor(email);
  const known = await findAccount(services, email);
  entryFor(services, table, eventFor(known?.id ?? newId()));
  return eventFor((known ?? (await accountFor(services, email))).id);
}

/** The host's invitation of an address to a seat in the lobby. */
export async function inviting(services: Services, table: Table, seat: number, email: string): Promise<Event> {
  const event = await naming(services, table, email, (account) => ({
    type: "reseated",
    by: table.host,
    seat,
    to: { kind: "invited", account },
  }));
  const extras = (await services.directory.get(ROWS.extras(table.id)))?.data;
  if (table.seats.some((each) => wasTyped(services, extras, each, email)))
    throw new Problem(422, "You have already invited that address.");
  await noteTyped(services, table.id, table.seq + 1, [email]);
  return event;
}
