import { rulesOf, type Table } from "./table/table.ts";

/** All that may be said during a game that allows no advice. */
export const COURTESIES: readonly string[] = [
  "Hello!",
  "Good luck, everyone!",
  "Thank you!",
  "Sorry for the wait.",
  "I will be away for a day or two.",
  "Take your time.",
  "Good game!",
];

/** A game's rule on talk binds only while it runs. */
export function talkRule(table: Table): "open" | "team" | "courtesies" {
  return table.status === "playing" ? rulesOf(table).talk : "open";
}

/** The channels that a seat can read. It writes to its team's only while the rule is `team`. */
export function channelsOf(table: Table, seat: number): { table: string; team: string | null } {
  const { talk, sides } = rulesOf(table);
  return { table: "table", team: talk === "team" && table.state !== null ? `side${seat % sides.length}` : null };
}
