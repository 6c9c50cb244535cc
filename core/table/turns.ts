import { clone, same } from "../json.ts";
import { who } from "../prose.ts";
import type { Random } from "../random.ts";
import type { AnyMove, Outcome, Rules, Tell } from "../rules.ts";
import { chance } from "./chance.ts";
import type { Entry } from "./entry.ts";
import { type Pending, rulesOf, type Table } from "./table.ts";

/** Timed-out turns in a row after which a bot keeps the seat. */
export const MOST_MISSED = 3;

const MOST_STOPS = 8;

const NO_CHANCE: Random = {
  below() {
    throw new Error("A move that can be taken back may not use chance");
  },
};

function copy(rules: Rules, state: unknown): unknown {
  return rules.copy?.(state) ?? clone(state);
}

/** Opens a turn for each seat that the rules newly wait for, and closes the others. */
function openTurns(draft: Table): void {
  const waiting = rulesOf(draft).waitingFor(draft.state);
  const { seq, at } = draft;
  for (const [index, seat] of draft.seats.entries()) {
    seat.wait = waiting.includes(index) ? (seat.wait ?? { turn: seq, at, decision: seq, extra: 0 }) : null;
  }
}

export function start(draft: Table): void {
  draft.status = "playing";
  draft.state = rulesOf(draft).setup(draft.seats.length, draft.options, chance(draft.seed, draft.salts, draft.seq));
  openTurns(draft);
}

function remember(draft: Table, base: unknown, pending: Pending, outcome: Outcome): Table["undo"] {
  if (outcome !== "sealed" && outcome !== "continues") return null;
  const { undo } = draft;
  const joins = undo?.moves.every(
    (each) => each.sealed === pending.sealed && (each.sealed || each.seat === pending.seat),
  );
  return undo && joins ? { base: undo.base, moves: [...undo.moves, pending] } : { base, moves: [pending] };
}

export function playMove(draft: Table, { seq, at, seat: index, move, via }: Entry<"move">, tell: Tell): void {
  const rules = rulesOf(draft);
  const seat = draft.seats[index]!;
  const wait = seat.wait!;
  if (via === "timeout" && seat.timedOut?.seq !== wait.turn) {
    seat.timedOut = { seq: wait.turn, at };
    seat.missed++;
    tell(`${who(index)} ran out of time, so a bot played the turn.`);
    if (seat.missed >= MOST_MISSED) {
      seat.standIn = "away";
      tell(`A bot keeps the seat until ${who(index)} is back.`);
    }
  }
  if (via === "hand" || via === "plan" || via === "auto") seat.missed = 0;

  const before = draft.state;
  draft.state = copy(rules, before);
  const outcome = rules.play(draft.state, index, move, chance(draft.seed, draft.salts, seq), tell);
  draft.undo = remember(
    draft,
    before,
    { seq, at, seat: index, move, via, sealed: outcome === "sealed", wait },
    outcome,
  );
  draft.result = rules.result(draft.state);
  if (via === "hand" || via === "bot" || via === "timeout") seat.plansFrom = seq;
  seat.wait = outcome === "ends" ? null : { ...wait, decision: seq };
  openTurns(draft);
  if (via !== "hand") return;
  seat.activeAt = at;
  if (seat.wait?.turn !== wait.turn) seat.recapFrom = seq;
}

/** Plays again the moves that stay when one is taken back, with any forced ones that followed it for that seat. */
function without(table: Table, taken: Pending): { state: unknown; moves: Pending[] } | null {
  const rules = rulesOf(table);
  const moves = table.undo!.moves.filter(({ seat, seq }) => seat !== taken.seat || seq < taken.seq);
  const state = copy(rules, table.undo!.base);
  for (const { seat, move } of moves) {
    const stands = rules.waitingFor(state).includes(seat) && rules.legal(state, seat).some((each) => same(each, move));
    if (!stands) return null;
    rules.play(state, seat, move, NO_CHANCE);
  }
  return { state, moves };
}

/** The move that a seat may take back now: its player's last choice, if nothing has been revealed or built on it. */
export function takeable(table: Table, seat: number): Pending | null {
  const last = table.undo?.moves.findLast((each) => each.seat === seat && each.via !== "forced" && each.via !== "auto");
  // A former player's move stands, as its clock ran by their quiet hours and vacations.
  const isTheirs = last && last.seq > table.seats[seat]!.since.seq && (last.via === "hand" || last.via === "plan");
  return isTheirs && without(table, last) ? last : null;
}

export function takeBack(draft: Table, { seq, at, seat: index, of }: Entry<"tookBack">): void {
  const taken = draft.undo!.moves.find((each) => each.seq === of)!;
  const { state, moves } = without(draft, taken)!;
  const seat = draft.seats[index]!;
  draft.state = state;
  draft.undo = moves.length > 0 ? { base: draft.undo!.base, moves } : null;
  // The clock goes on from where it stood. A stop, unlike added time, is not counted again with quiet hours or a pause.
  const stops = [...(taken.wait.stops ?? []), { from: taken.at, to: at }];
  const longest = stops.sort((a, b) => b.to - b.from - (a.to - a.from)).slice(0, MOST_STOPS);
  const wait = seat.wait ?? { ...taken.wait, stops: longest };
  seat.wait = { ...wait, decision: seq };
  seat.plansFrom = seq;
  // Everyone saw an open move, so nobody's answer to it may apply to the position without it.
  if (!taken.sealed) for (const other of draft.seats) other.wait &&= { ...other.wait, decision: seq };
  openTurns(draft);
}

/** The only move of a seat that is waited for, if it is forced in that way. */
export function forcedMove(table: Table, seat: number, how: "openly" | "secretly"): AnyMove | undefined {
  const rules = rulesOf(table);
  const legal = rules.legal(table.state, seat);
  return legal.length === 1 && (rules.forced?.(table.state, seat) ?? "secretly") === how ? legal[0] : undefined;
}
