import { decide } from "../../core/table/decide.ts";
import type { Entry, Event } from "../../core/table/entry.ts";
import { evolve } from "../../core/table/evolve.ts";
import type { Table } from "../../core/table/table.ts";
import { isId } from "../keys.ts";
import { Problem, problemOf } from "../problem.ts";
import type { Services } from "../services.ts";
import { LOST, untilWon } from "../store/contention.ts";

/** A stranger cannot tell a game that is closed to them from one that does not exist. */
export function notFound(): Problem {
  return new Problem(
    404,
    "There is no such game, or it is not open to you. Check the link, and the address you signed in with.",
  );
}

export async function load({ log }: Services, id: string): Promise<Table> {
  const table = isId(id) && (await log.read(id));
  if (!table) throw notFound();
  return table;
}

/** The entry that an event would be. It throws the refusal, if there is one. */
export function entryFor(services: Services, table: Table, event: Event): Entry {
  const entry = decide(table, event, services.now());
  if ("refused" in entry) throw problemOf(entry);
  return entry;
}

/** One try at appending an event to exactly this table. */
export async function tryCommit(services: Services, table: Table, event: Event): Promise<Table | typeof LOST> {
  const entry = entryFor(services, table, event);
  const next = evolve(table, entry);
  return (await services.log.append({ entry, table: next })) ? next : LOST;
}

/** Appends the event that `intent` wants for the table as it stands, if any. The loser of a race reads and decides again. */
export function commit(
  services: Services,
  id: string,
  intent: (table: Table) => Event | null | Promise<Event | null>,
): Promise<Table> {
  return untilWon(async () => {
    const table = await load(services, id);
    const event = await intent(table);
    return event ? tryCommit(services, table, event) : table;
  });
}
