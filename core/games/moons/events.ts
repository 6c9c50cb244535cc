import type { Earnings } from "./income.ts";
import type { Placement } from "./moves.ts";

export type Goods = "supplies" | "weapons" | "technology";

export interface Payment {
  credits: number;
  /** By moon. */
  ore: number[];
}

/** Why a worker's action did nothing. `need` and `have` count what was short. */
export type Hitch =
  | { reason: "funds" | "supplies" | "ore" | "weapons"; need: number; have: number }
  | { reason: "no-site" | "own-team" | "no-technology" | "researched" };

/** One step of a resolution. `by` holds the very objects of `Position.placements` that it settles. */
export type Event =
  | { kind: "switch"; switchers: number[]; before: number; after: number }
  | { kind: "count"; team: number[]; count: number[] }
  | { kind: "mine"; by: [Placement]; amount: number }
  | { kind: "purchase"; by: [Placement]; goods: Goods; amount: number; paid: Payment }
  | { kind: "colony"; by: [Placement]; site: number; ore: number; defence: number }
  | {
      kind: "battle";
      by: Placement[];
      owner: number;
      strength: number;
      defence: number;
      returned: number;
      captor: number | null;
    }
  | { kind: "idle"; by: [Placement]; hitch: Hitch }
  | { kind: "income"; seat: number; earnings: Earnings; ore: number[] };

/** Search passes none, so call it as `report?.(…)`. */
export type Report = (event: Event) => void;

/** The colour count that a placement's card enjoys. */
export type Acc = (placement: Placement) => number;
