import type { Event } from "../../core/table/entry.ts";
import { mayTake, seatHeld, seatOffered, type Table } from "../../core/table/table.ts";
import { MINUTE } from "../../core/time.ts";
import { commit } from "../games/commit.ts";
import type { Services } from "../services.ts";
import { take } from "../store/directory.ts";
import { accountRows, ROWS, subjectOf } from "../store/rows.ts";
import { releaseAddress } from "./addresses.ts";

export interface Erasure {
  emails: string[];
  /** For someone who was only ever invited: the account that has moved to their address, and gets their invitations. */
  heir?: string;
}

/** Long enough for the worker to have listed an invitation whose stream record was lost. */
const SECOND_LOOK = 10 * MINUTE;

function departure(table: Table, by: string, heir: string | undefined): Event | null {
  if (table.status === "waiting" && table.host === by) return { type: "cancelled", by };
  const held = seatHeld(table, by);
  if (table.status === "playing" && held !== null) {
    return table.seats[held]!.standIn === "resigned" ? null : { type: "resigned", by, seat: held };
  }
  const seat = table.status === "waiting" && held !== null ? held : seatOffered(table, by);
  if (seat === null) return null;
  const follows = heir && mayTake(table, heir, seat) && seatOffered(table, heir) === null;
  return follows ? { type: "forwarded", by, seat, to: heir } : { type: "left", by, seat };
}

/** An account may have several places at one table, as only the first counts. */
async function depart(services: Services, game: string, account: string, heir: string | undefined): Promise<void> {
  const intent = (table: Table) => departure(table, account, heir);
  if (intent(await commit(services, game, intent))) await depart(services, game, account, heir);
}

/** Every step can be repeated, and the erasure's own row goes last, so the clock finishes one that a crash cut short. */
export async function finishErasure(services: Services, account: string): Promise<void> {
  const { directory } = services;
  const erasure = await directory.get(ROWS.erasure(account));
  if (!erasure) return;
  const { emails, heir } = erasure.data;
  const profile = await directory.get(ROWS.profile(account));
  // The move failed, and the address's owner has since signed in to it.
  if (heir && profile?.data.signedIn) return void (await directory.remove(erasure.key));
  await directory.remove(ROWS.profile(account));
  for (const email of emails) await releaseAddress(services, email, account);
  for (const { key, data } of await take(directory.under(ROWS.membership(account)))) {
    if (data.standing === "active") await depart(services, subjectOf(key), account, heir);
  }
  if (heir && erasure.due! > services.now()) return;
  // Writing a message first gives its author a desk at that game.
  for (const desk of await take(directory.under(ROWS.desk(account)))) {
    for await (const { key, data } of directory.under(ROWS.message(subjectOf(desk.key)))) {
      if (data.account === account) await directory.remove(key);
    }
  }
  for await (const { key } of directory.under(accountRows(account))) {
    if (key.sk !== erasure.key.sk) await directory.remove(key);
  }
  await directory.remove(erasure.key);
}

/** The logs keep the account's id, which then leads to nothing, so every chain still verifies. */
export async function erase(services: Services, account: string): Promise<void> {
  const { directory } = services;
  const profile = (await directory.get(ROWS.profile(account)))?.data;
  const emails = [profile?.email, profile?.nextEmail].filter((email) => email !== undefined);
  await directory.put(ROWS.erasure(account), { data: { emails }, due: services.now() + MINUTE }, null);
  await finishErasure(services, account);
}

/** Ends the account of an address that was only ever invited, and forwards its invitations to `heir`. */
export async function absorb(services: Services, account: string, email: string, heir: string): Promise<void> {
  const erasure = { data: { emails: [email], heir }, due: services.now() + SECOND_LOOK };
  await services.directory.change(ROWS.erasure(account), () => erasure);
  await finishErasure(services, account);
}
