import type { Event } from "../../core/table/entry.ts";
import { seatHeld, seatOffered, type Table } from "../../core/table/table.ts";
import { MINUTE } from "../../core/time.ts";
import { commit } from "../games/commit.ts";
import type { Services } from "../services.ts";
import { take } from "../store/directory.ts";
import { accountRows, ROWS, subjectOf } from "../store/rows.ts";
import { releaseAddress } from "./addresses.ts";

function departure(table: Table, by: string): Event | null {
  if (table.status === "waiting" && table.host === by) return { type: "cancelled", by };
  const held = seatHeld(table, by);
  if (table.status === "playing" && held !== null) {
    return table.seats[held]!.standIn === "resigned" ? null : { type: "resigned", by, seat: held };
  }
  const seat = table.status === "waiting" && held !== null ? held : seatOffered(table, by);
  return seat === null ? null : { type: "left", by, seat };
}

/** Every step can be repeated, and the erasure's own row goes last, so the clock finishes one that a crash cut short. */
export async function finishErasure(services: Services, account: string): Promise<void> {
  const { directory } = services;
  const erasure = await directory.get(ROWS.erasure(account));
  if (!erasure) return;
  await directory.remove(ROWS.profile(account));
  for (const email of erasure.data.emails) await releaseAddress(services, email, account);
  for (const { key, data } of await take(directory.under(ROWS.membership(account)))) {
    if (data.standing === "active") await commit(services, subjectOf(key), (table) => departure(table, account));
  }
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
