import type { Seat } from "../../core/table/table.ts";
import type { Found, Key } from "../store/directory.ts";
import { ROWS } from "../store/rows.ts";

type Seats = readonly Pick<Seat, "kind" | "account">[];

export function profileKeys(seats: Seats): Key[] {
  return seats.flatMap(({ account }) => (account ? [ROWS.profile(account)] : []));
}

export function nameOfAccount(found: Found, account: string, fallback: string): string {
  const profile = found(ROWS.profile(account))?.data;
  return profile ? profile.name || fallback : "Former player";
}

/** An invited person goes unnamed, or inviting an address would be a way to learn whose it is. */
export function namesOf(seats: Seats, found: Found): string[] {
  return seats.map(({ kind, account }, seat) => {
    if (kind === "person") return nameOfAccount(found, account!, `Player ${seat + 1}`);
    return { bot: `Bot ${seat + 1}`, open: "Open seat", invited: "Invited" }[kind];
  });
}
