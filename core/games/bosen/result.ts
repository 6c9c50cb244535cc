import type { Result } from "../../rules.ts";
import { clanOf } from "./clans.ts";
import { HEXES, has } from "./map.ts";
import { type State, strongholdsOf } from "./state.ts";

export interface Holdings {
  strongholds: number;
  /** Strongholds included. */
  hexes: number;
}

export function holdings(state: State, clan: number): Holdings {
  const { land } = state.clans[clan]!;
  return { strongholds: strongholdsOf(state, clan).length, hexes: HEXES.filter((_, hex) => has(land, hex)).length };
}

/** The clan with most strongholds, then most hexes. */
export function leader(frog: Holdings, dragon: Holdings): number | null {
  const lead = frog.strongholds - dragon.strongholds || frog.hexes - dragon.hexes;
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

export function result(state: State): Result | null {
  if (state.phase !== "over") return null;
  const held = [holdings(state, 0), holdings(state, 1)] as const;
  const winner = leader(...held);
  const seats = [...state.players.keys()];
  return {
    winners: seats.filter((seat) => winner === null || clanOf(seat) === winner),
    scores: seats.map((seat) => held[clanOf(seat)]!.strongholds),
  };
}
