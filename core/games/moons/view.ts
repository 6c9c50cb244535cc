import { clone } from "../../json.ts";
import { seatOf, type Viewer } from "../../rules.ts";
import { type CardName, FACES } from "./cards.ts";
import type { Event } from "./events.ts";
import { type Earnings, earningsOf, total } from "./income.ts";
import { type CardMove, SPACES } from "./moves.ts";
import { spellEvent } from "./narration.ts";
import { NUMBERS } from "./numbers.ts";
import { legal, result } from "./play.ts";
import { colourCount, comingPairing, type Position, teamsOf } from "./position.ts";
import { forecast } from "./resolution.ts";
import type { State } from "./state.ts";
import { type Yield, yieldOf, yieldOfMove } from "./yields.ts";

export interface Team {
  seats: number[];
  /** The ACC so far this turn, by colour. */
  count: number[];
  /** What each of `seats` would score each turn from the colonies now standing. */
  earns: number[];
}

export type Stage = "switch" | "count" | "mine" | "market" | "office" | "attack" | "income";

export interface Step {
  stage: Stage;
  text: string;
  works: boolean;
  /** The colony that this step founded or captured. */
  gained: { moon: number; site: number } | null;
}

export interface View {
  seat: number | null;
  turn: number;
  lastTurn: number;
  first: number;
  /** Null once the game is over. */
  toPlay: number | null;
  position: Position;
  /** By seat. Another player's cards are null. */
  hands: { size: number; cards: CardName[] | null }[];
  deck: number;
  discards: CardName[];
  /** The three ways to form teams, starting with the one that this turn will resolve with as things stand. */
  lineups: { pairing: number; teams: Team[] }[];
  /** One for each of `position.placements`. */
  yields: Yield[];
  /** While the viewer has a worker left: what each card of theirs would yield, wherever it could go now. */
  options: ({ move: CardMove } & Yield)[];
  /** The last turn as it stood when its last worker was down, and its resolution. */
  previous: Position | null;
  steps: Step[];
  /** By finished turn, then by seat. */
  ledger: Earnings[][];
  winners: number[];
}

function lineups(position: Position): View["lineups"] {
  const coming = comingPairing(position);
  return [coming, ...[1, 2, 3].filter((pairing) => pairing !== coming)].map((pairing) => ({
    pairing,
    teams: teamsOf(pairing).map((seats) => ({
      seats,
      count: colourCount(position, seats[0]!, pairing),
      earns: seats.map((seat) => total(earningsOf(position, seat, pairing))),
    })),
  }));
}

function stepOf(event: Event): Step {
  const text = spellEvent(event);
  if (!("by" in event)) return { stage: event.kind, text, works: true, gained: null };
  const { type, moon, site } = event.by[0]!;
  const works = event.kind === "battle" ? event.captor !== null : event.kind !== "idle";
  const gained = event.kind === "colony" ? { moon, site: event.site } : type === "attack" ? { moon, site } : null;
  return { stage: SPACES[type] ?? "attack", text, works, gained: works ? gained : null };
}

function options(state: State, seat: number | null): View["options"] {
  if (seat === null || state.position.workers[seat] === 0) return [];
  return legal(state, seat)
    .filter((move) => "card" in move)
    .map((move) => ({ move: { ...move }, ...yieldOfMove(state.position, seat, move) }));
}

export function view(state: State, viewer: Viewer): View {
  const { position } = state;
  const names = (cards: readonly number[]): CardName[] => cards.map((card) => FACES[card]!.name);
  const events = forecast(position);
  return {
    seat: seatOf(viewer),
    turn: state.turn,
    lastTurn: NUMBERS.turns,
    first: state.first,
    toPlay: state.toPlay,
    position: clone(position),
    hands: state.hands.map((hand, seat) => ({
      size: hand.length,
      cards: viewer === seat || viewer === "all" ? names(hand) : null,
    })),
    deck: state.deck.length,
    discards: names(state.discards),
    lineups: lineups(position),
    yields: position.placements.map((placement) => yieldOf(events, placement)),
    options: options(state, seatOf(viewer)),
    previous: clone(state.previous),
    steps: state.previous ? forecast(state.previous).map(stepOf) : [],
    ledger: state.ledger.map((turn) => turn.map((earnings) => ({ ...earnings }))),
    winners: result(state)?.winners ?? [],
  };
}
