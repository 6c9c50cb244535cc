import type { Random } from "../random.ts";

/** What a game may add to help the search. Every state given here is a sample from `redeal`, never the true one. */
export interface Tactics<State, Move> {
  /** A quick, plausible choice for playouts. The default is uniform. */
  policy?(state: State, seat: number, legal: readonly Move[], random: Random): Move;
  /** A seat's prospects, from 0 (lost) to 1 (won), in an unfinished or finished game. */
  evaluate?(state: State, seat: number): number;
  /** With `evaluate`: the number of moves after which a playout stops. */
  readonly horizon?: number;
  /** The moves worth searching, where `legal` is long. Never empty. */
  shortlist?(state: State, seat: number, legal: readonly Move[]): readonly Move[];
  /** Scales the budget of playouts: below 1 where they are costly. */
  readonly effort?: number;
}
