import { frameOf, type Passage, sightOfPassage } from "../../core/audit/frame.ts";
import { named } from "../../core/prose.ts";
import type { Viewer } from "../../core/rules.ts";
import { isOver, rulesOf, type Table } from "../../core/table/table.ts";
import type { Frame, Timeline, ToldEntry } from "../api/schemas/audit.ts";
import { namesOf, profileKeys } from "../games/names.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { type Found, take } from "../store/directory.ts";

export const TIMELINE_PAGE = 1000;

/** The view that a caller asked for, if they may have it. `own` is the most that they may see. */
export function chooseViewer(table: Table, own: Viewer, asked: Viewer | undefined): Viewer {
  if (asked === undefined) return own;
  if (typeof asked === "number" && !table.seats[asked]) {
    throw new Problem(400, `This table's seats are numbered 0 to ${table.seats.length - 1}.`);
  }
  if (asked === null || asked === own || own === "all" || isOver(table)) return asked;
  throw new Problem(403, "That view stays hidden until the game is over.");
}

export function toldEntry(passage: Passage, viewer: Viewer, found: Found): ToldEntry {
  const { text, label, ...seen } = sightOfPassage(passage, viewer);
  const names = namesOf(passage.table.seats, found);
  return { ...seen, text: text.map((line) => named(line, names)), ...(label && { label: named(label, names) }) };
}

/** Up to `most` passages from a `seq` on, none past the table as it was read, with everyone who sat in them. */
async function readPassages({ log, directory }: Services, table: Table, from: number, most: number) {
  const first = Math.max(0, from - 1);
  const wanted = Math.min(from + most, table.seq + 1) - first;
  const steps = from > table.seq ? [] : await take(log.steps(table.id, first, wanted), wanted);
  const passages = steps.map((step, index) => ({ ...step, before: steps[index - 1]?.table ?? null }));
  const found = await directory.getMany(
    [table, ...steps.map((step) => step.table)].flatMap(({ seats }) => profileKeys(seats)),
  );
  return { passages: passages.slice(from - first), found };
}

export async function timeline(
  services: Services,
  table: Table,
  seat: number | null,
  viewer: Viewer,
  from: number,
): Promise<Timeline> {
  const { passages, found } = await readPassages(services, table, from, TIMELINE_PAGE);
  const next = from + TIMELINE_PAGE;
  return {
    ...{ rules: table.rules, name: rulesOf(table).name, last: table.seq, over: isOver(table), seat },
    names: namesOf(table.seats, found),
    entries: passages.map((passage) => toldEntry(passage, viewer, found)),
    cursor: next <= table.seq ? String(next) : undefined,
  };
}

/** `seq` is as it stands in the path. */
export async function frameAt(services: Services, table: Table, viewer: Viewer, seq = ""): Promise<Frame> {
  if (!/^\d+$/.test(seq) || Number(seq) > table.seq) {
    throw new Problem(404, `There is no such step. This game's steps are 0 to ${table.seq}.`);
  }
  const { passages, found } = await readPassages(services, table, Number(seq), 1);
  const passage = passages[0]!;
  const names = namesOf(passage.table.seats, found);
  const fill = (lines: string[]) => lines.map((line) => named(line, names));
  const { view, position, changes } = frameOf(passage, viewer);
  return {
    ...{ entry: toldEntry(passage, viewer, found), names, view },
    position: fill(position),
    changes: { was: fill(changes.was), now: fill(changes.now) },
  };
}
