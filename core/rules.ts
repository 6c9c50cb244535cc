import type { Tactics } from "./bots/tactics.ts";
import type { Random } from "./random.ts";

/** One small decision, as JSON. The entries of `legal` are the only valid ones. */
export interface AnyMove {
  readonly type: string;
}

/** A seat, a spectator (`null`), or someone shown everything, once the game is over or unsealed (`"all"`). */
export type Viewer = number | null | "all";

export type Options = Readonly<Record<string, string>>;

export interface OptionSpec {
  readonly key: string;
  readonly label: string;
  /** The first is the default. */
  readonly choices: readonly { readonly value: string; readonly label: string }[];
}

export interface Result {
  winners: number[];
  /** By seat. Teammates have the team's score. */
  scores: number[];
}

/** Everyone shares the result, so nobody has won. */
export function isDraw({ winners, scores }: Result): boolean {
  return winners.length === scores.length;
}

export function hasWon(result: Result, seat: number): boolean {
  return !isDraw(result) && result.winners.includes(seat);
}

/**
 * What a move did to its seat's turn. Everyone can infer it, so it must not depend on a secret.
 *
 * - `ends`: the turn is over. If the seat is to move again, that is a new turn, with its own notice and clock.
 * - `reveals`: the turn goes on, but the move showed or drew something, so it stands.
 * - `continues`: the turn goes on, and the move can be taken back until anyone else moves.
 * - `sealed`: nobody else can see the move yet. It can be taken back until a move that is not `sealed`.
 *   The turn goes on if the seat is still waited for. The move that opens the seals `ends`.
 *
 * A `continues` or `sealed` move may not use `random`.
 */
export type Outcome = "ends" | "reveals" | "continues" | "sealed";

/**
 * Takes one sentence about what happened, in the past tense, with `{2}` standing for the name of seat 2.
 * With `to`, only those seats hear it, and everyone else hears `otherwise` if there is one.
 */
export type Tell = (text: string, to?: readonly number[], otherwise?: string) => void;

/** One form that a seat's next decision may take, so that the player can rank choices for it beforehand. */
export interface Prospect<Move extends AnyMove = AnyMove> {
  /** What `occasion` will return if the decision comes in this form. */
  occasion: string;
  /** Such as "If blue is led". */
  label: string;
  choices: { move: Move; label: string }[];
}

/**
 * A game. `State`, `Move` and `View` are plain JSON, with no `undefined`.
 *
 * Secrets leave only through `view`, `legal`, `refusal`, `foresee` and `tell`. The wording functions take a view, so
 * they cannot leak. All text uses `{2}` for a seat's name.
 */
export interface Rules<State = unknown, Move extends AnyMove = AnyMove, View = unknown> {
  readonly id: string;
  /** Any change that would replay a stored log differently needs a new version. */
  readonly version: number;
  readonly name: string;
  /** One sentence for the catalogue. */
  readonly blurb: string;
  readonly players: readonly number[];
  readonly options: readonly OptionSpec[];
  /** The names of the sides at the start, where seat `s` is on side `s % sides.length`; empty if all play alone. */
  readonly sides: readonly string[];
  /** Who may chat while the game runs: everyone freely, each side apart, or everyone from a fixed list. */
  readonly talk: "open" | "team" | "courtesies";
  readonly tactics?: Tactics<State, Move>;

  /** `options` has a valid value for every key. */
  setup(players: number, options: Options, random: Random): State;
  /** In seat order. Empty exactly when the game is over. */
  waitingFor(state: State): readonly number[];
  /** Every move of a seat that is waited for, without repeats. Never empty. */
  legal(state: State, seat: number): readonly Move[];
  /** Applies one of the moves from `legal`, in place. Search passes no `tell`, so call it as `tell?.(…)`. */
  play(state: State, seat: number, move: Move, random: Random, tell?: Tell): Outcome;
  result(state: State): Result | null;
  /** Names the rule that a move outside `legal` breaks. The move is untrusted, and may have any fields. */
  refusal(state: State, seat: number, move: Readonly<Record<string, unknown>>): string;

  /** Lists what the viewer may see. It shares no object with `state`, and shows whatever the last move told them. */
  view(state: State, viewer: Viewer): View;
  /**
   * Replaces everything hidden from the viewer, in place, with a sample that agrees with all they have seen.
   * The outcome depends only on what they know and on `random`: sort a pool of unseen things before shuffling it.
   */
  redeal(state: State, viewer: number | null, random: Random): void;
  /** A name for every card and limited piece, wherever it is. Play never changes this multiset. */
  components(state: State): string[];
  /** A faster deep copy than the generic one, for search. */
  copy?(state: State): State;

  /** What a seat that is waited for should do now, in one sentence. */
  prompt(view: View): string;
  /** A legal move as a button's text, such as "Play the blue 7". No two legal moves share one. */
  label(view: View, move: Move): string;
  /** What a legal move would lead to, as far as the view tells. */
  preview?(view: View, move: Move): string;
  /** The whole position in sentences, the viewer's own holdings first, for emails and screen readers. */
  describe(view: View): string[];

  /**
   * Asked only of a seat with one legal move. `openly`: everyone can see that there is no choice, so it plays itself.
   * `secretly` (the default): it plays itself only for players who ask. `never`: it is always played by hand.
   */
  forced?(state: State, seat: number): "openly" | "secretly" | "never";
  /** The forms that the next decision of a seat not now waited for may take. */
  foresee?(state: State, seat: number): Prospect<Move>[];
  /** Names the decision that a seat now faces. No name comes twice to one seat in a game. */
  occasion?(state: State, seat: number): string;
}

export function defaultOptions(rules: Rules): Options {
  return Object.fromEntries(rules.options.map(({ key, choices }) => [key, choices[0]!.value]));
}

/** The seat whose secrets a viewer sees as their own, if any. */
export function seatOf(viewer: Viewer): number | null {
  return viewer === "all" ? null : viewer;
}
