import { BEGAN, who } from "../prose.ts";
import type { Tell } from "../rules.ts";
import { duration, SECOND } from "../time.ts";
import { digest } from "./chain.ts";
import type { Entry, Occupant } from "./entry.ts";
import { pausedUntil, pauseIfAgreed, resume } from "./pause.ts";
import { type Ending, isPresent, type Line, type Moment, type Seat, type Table } from "./table.ts";
import { playMove, start, takeBack } from "./turns.ts";

/** Narration is kept for this many entries at least, and for a seat's recap up to this many. */
export const RECENT = { least: 6, most: 64 } as const;

const GROUNDS = { dispute: "settle a dispute", cheating: "look into cheating", fault: "look into a fault" } as const;

function seated(occupant: Occupant, { seq, at }: Moment): Seat {
  return {
    kind: occupant.kind,
    account: "account" in occupant ? occupant.account : null,
    level: "level" in occupant ? occupant.level : "normal",
    since: { seq, at },
    standIn: null,
    heir: null,
    wait: null,
    missed: 0,
    timedOut: null,
    wantsPause: false,
    plansFrom: seq,
    recapFrom: 0,
    activeAt: at,
  };
}

/** Seats someone else in a running game. The turn has a notice of its own, and `clock` milliseconds left, or else all. */
function succeed(draft: Table, index: number, occupant: Occupant, clock?: number): Seat {
  const { account, wait } = draft.seats[index]!;
  const { seq, at } = draft;
  const next = seated(occupant, draft);
  const extra = clock === undefined ? 0 : clock - draft.turnSeconds! * SECOND;
  if (account) draft.alumni = { ...draft.alumni, [account]: index };
  if (next.account && draft.alumni[draft.host] === index) draft.host = next.account;
  draft.seats[index] = { ...next, wait: wait && { turn: seq, at, decision: seq, extra } };
  return draft.seats[index];
}

function close(draft: Table, ending: Ending | null): void {
  draft.status = ending ? "cancelled" : "finished";
  draft.ending = ending;
  draft.end = { seq: draft.seq, at: draft.at };
  draft.undo = null;
  for (const seat of draft.seats) Object.assign(seat, { wait: null, heir: null, wantsPause: false });
  resume(draft);
}

// Lobby sentences give seat numbers, since names follow their players when seats change.
function apply(draft: Table, entry: Entry, tell: Tell): void {
  const index = "seat" in entry ? entry.seat : 0;
  const seat = draft.seats[index]!;
  const { seq, at } = entry;
  if ("by" in entry && seat.account === entry.by) seat.activeAt = at;
  switch (entry.type) {
    case "created":
      tell("The table was set.");
      break;
    case "joined":
      if (draft.status === "playing") {
        succeed(draft, index, { kind: "person", account: entry.by }, entry.clock);
        tell(`${who(index)} took over seat ${index + 1}.`);
        break;
      }
      draft.seats[index] = seated({ kind: "person", account: entry.by }, entry);
      if (entry.salt) draft.salts = digest(draft.salts + entry.salt);
      tell(`Seat ${index + 1} was taken.`);
      break;
    case "left":
      if (draft.status === "playing") seat.heir = null;
      else draft.seats[index] = seated({ kind: "open" }, entry);
      tell(
        seat.account === entry.by && seat.kind === "person"
          ? `Seat ${index + 1} was given up.`
          : "An invitation was declined.",
      );
      break;
    case "forwarded":
      if (seat.heir) seat.heir = { ...seat.heir, account: entry.to };
      else seat.account = entry.to;
      tell("An invitation was forwarded.");
      break;
    case "reseated":
      draft.seats[index] = seated(entry.to, entry);
      tell(`The host changed who has seat ${index + 1}.`);
      break;
    case "swapped":
      draft.seats[index] = draft.seats[entry.with]!;
      draft.seats[entry.with] = seat;
      tell(`Seats ${index + 1} and ${entry.with + 1} changed places.`);
      break;
    case "relinked":
      draft.linkSeq = seq;
      tell("The host renewed the invitation link.");
      break;
    case "spectators":
      draft.spectators = entry.allowed;
      tell(entry.allowed ? "The host let spectators in." : "The host shut spectators out.");
      break;
    case "cancelled":
      close(draft, "cancelled");
      tell("The host cancelled the game.");
      break;
    case "expired":
      close(draft, "expired");
      tell("The table closed, as it never filled.");
      break;
    case "move":
      playMove(draft, entry, tell);
      break;
    case "tookBack":
      takeBack(draft, entry);
      tell(`${who(index)} took back a move.`);
      break;
    case "resigned":
      seat.standIn = "resigned";
      seat.heir = null;
      tell(`${who(index)} resigned, and a bot plays on.`);
      break;
    case "reclaimed":
      seat.standIn = null;
      seat.missed = 0;
      seat.wait &&= { ...seat.wait, turn: seq, at, extra: 0 };
      tell(`${who(index)} is back.`);
      break;
    case "offered":
      seat.heir = entry.to ? { seq, at, account: entry.to } : null;
      tell(entry.to ? `${who(index)} offered their seat to a friend.` : `${who(index)} is keeping their seat.`);
      break;
    case "pause":
      if (pausedUntil(draft, at)) {
        resume(draft);
        tell(`${who(index)} restarted the clocks.`);
        break;
      }
      seat.wantsPause = entry.wanted;
      tell(entry.wanted ? `${who(index)} asked for a pause.` : `${who(index)} no longer asks for a pause.`);
      break;
    case "extended":
      for (const each of draft.seats) each.wait &&= { ...each.wait, extra: each.wait.extra + entry.seconds * SECOND };
      tell(`An admin added ${duration(entry.seconds * SECOND)} to the clock.`);
      break;
    case "replaced":
      succeed(draft, index, { kind: "bot", level: "normal" }).heir = entry.to ? { seq, at, account: entry.to } : null;
      tell(`An admin gave seat ${index + 1} to a bot${entry.to ? ", until a new player takes it" : ""}.`);
      break;
    case "ended":
      close(draft, "admin");
      tell("An admin ended the game.");
      break;
    case "unsealed":
      draft.unsealedBy = [...new Set([...draft.unsealedBy, entry.admin])];
      tell(`An admin looked at the hidden cards, to ${GROUNDS[entry.ground]}.`);
      break;
  }
}

/** What follows from any entry: the start, the end, or a pause. */
function settle(draft: Table, tell: Tell): void {
  if (draft.status === "waiting" && draft.seats.every(({ kind }) => kind === "person" || kind === "bot")) {
    start(draft);
    tell(BEGAN);
  }
  if (draft.status !== "playing") return;
  if (draft.result) close(draft, null);
  else if (!draft.seats.some((seat) => isPresent(seat) || (seat.kind === "bot" && seat.heir))) {
    close(draft, "abandoned");
    tell("The game ended, as no player was left.");
  } else if (pauseIfAgreed(draft)) tell("Everyone agreed, and the clocks are paused.");
}

function sameHands(a: Seat, b: Seat): boolean {
  return a.since === b.since && a.account === b.account && a.heir === b.heir;
}

/** The table after an entry that `decide` gave. It cannot fail. */
export function evolve(table: Table, entry: Entry): Table {
  const { seq, at, hash } = entry;
  const draft = { ...table, seq, at, hash, seats: table.seats.map((seat) => ({ ...seat })) };
  const lines: Line[] = [];
  const tell: Tell = (text, to, otherwise) => {
    lines.push({ seq, text, ...(to && { to: [...to] }), ...(otherwise && { otherwise }) });
  };
  apply(draft, entry, tell);
  settle(draft, tell);
  if (draft.end !== table.end || !draft.seats.every((seat, index) => sameHands(seat, table.seats[index]!)))
    draft.lineup = seq;
  const wanted = Math.min(seq - RECENT.least, ...draft.seats.filter(isPresent).map((seat) => seat.recapFrom));
  const from = Math.max(wanted, seq - RECENT.most);
  draft.recent = [...table.recent.filter((line) => line.seq >= from), ...lines];
  return draft;
}

/** The table after its first entry. */
export function begin(seed: string, entry: Entry<"created">): Table {
  const { game: id, seq, at, hash, rules, version, options, turnSeconds, spectators } = entry;
  const table: Table = {
    ...{ id, seed, seq, at, hash, rules, version, options, turnSeconds, spectators },
    host: entry.by,
    createdAt: at,
    salts: entry.salt ?? "",
    linkSeq: 0,
    status: "waiting",
    ending: null,
    end: null,
    seats: entry.seats.map((occupant) => seated(occupant, entry)),
    lineup: 0,
    alumni: {},
    unsealedBy: [],
    pauses: [],
    state: null,
    result: null,
    undo: null,
    recent: [],
  };
  return evolve(table, entry);
}
