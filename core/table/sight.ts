import type { AnyMove, Prospect, Viewer } from "../rules.ts";
import type { Via } from "./entry.ts";
import { RECENT } from "./evolve.ts";
import type { Step } from "./resend.ts";
import { isPresent, type Line, rulesOf, type Table } from "./table.ts";

/** A position as one viewer may see it. With `sightOfStep`, this is the only door by which a table's secrets leave. */
export interface Sight {
  view: unknown;
  legal: readonly AnyMove[];
  /** One for each legal move. */
  choices: { label: string; preview?: string }[];
  prompt: string | null;
  position: string[];
  /** What has happened since the viewer's last turn. */
  recap: string[];
}

function heard(lines: readonly Line[], viewer: Viewer): string[] {
  const hears = (to: readonly number[]) => viewer === "all" || (viewer !== null && to.includes(viewer));
  return lines.flatMap(({ text, to, otherwise }) => (!to || hears(to) ? text : (otherwise ?? [])));
}

export function sight(table: Table, viewer: Viewer): Sight {
  const seat = typeof viewer === "number" ? table.seats[viewer]! : null;
  const plays = seat !== null && isPresent(seat);
  // Only the last few entries' lines are sure to be kept; whether older ones are depends on other seats' secrets.
  const from = plays ? Math.max(seat.recapFrom, seat.since.seq) : table.seq - RECENT.least;
  const recap = heard(
    table.recent.filter(({ seq }) => seq >= from),
    viewer,
  );
  if (table.state === null) return { view: null, legal: [], choices: [], prompt: null, position: [], recap };
  const rules = rulesOf(table);
  const view = rules.view(table.state, viewer);
  const legal = plays && seat.wait ? rules.legal(table.state, viewer as number) : [];
  return {
    view,
    legal,
    choices: legal.map((move) => ({ label: rules.label(view, move), preview: rules.preview?.(view, move) })),
    prompt: legal.length > 0 ? rules.prompt(view) : null,
    position: rules.describe(view),
    recap,
  };
}

/** The forms that a seat's next decision may take, while it is not waited for. */
export function prospects(table: Table, index: number): Prospect[] {
  const seat = table.seats[index]!;
  const foresees = table.status === "playing" && isPresent(seat) && !seat.wait;
  return (foresees && rulesOf(table).foresee?.(table.state, index)) || [];
}

export interface SeenEntry {
  seq: number;
  at: number;
  type: string;
  hash: string;
  seat?: number;
  /** Only for the seat that made it, or a viewer shown everything. */
  move?: AnyMove;
  /** `player` stands for `hand`, `plan` and `auto` in another seat's move. */
  via?: Via | "player";
  text: string[];
}

export function sightOfStep({ entry, table }: Step, viewer: Viewer): SeenEntry {
  const { seq, at, type, hash } = entry;
  const text = heard(
    table.recent.filter((line) => line.seq === seq),
    viewer,
  );
  const seen: SeenEntry = { seq, at, type, hash, ...("seat" in entry && { seat: entry.seat }), text };
  if (entry.type !== "move") return seen;
  const { seat, move, via } = entry;
  if (viewer === "all" || viewer === seat) return { ...seen, move, via };
  return { ...seen, via: via === "hand" || via === "plan" || via === "auto" ? "player" : via };
}
