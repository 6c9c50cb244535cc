import { series } from "../../core/prose.ts";
import type { Catalogue } from "../../functions/api/schemas/game.ts";
import { api } from "./api.ts";
import { type Loaded, useLoaded } from "./loading.ts";

export type Listing = Catalogue["rules"][number];

let known: Listing[] | undefined;

export async function catalogue(): Promise<Listing[]> {
  known ??= (await api<Catalogue>("GET", "/rules")).rules;
  return known;
}

export function useCatalogue(): Loaded<Listing[]> {
  const loaded = useLoaded(catalogue, []);
  return { ...loaded, value: known };
}

/** "2 to 6 players", "4 or 6 players". */
export function playerRange({ players }: Pick<Listing, "players">): string {
  const unbroken = players.length > 2 && players.at(-1)! - players[0]! === players.length - 1;
  return `${unbroken ? `${players[0]} to ${players.at(-1)}` : series(players.map(String), "or")} players`;
}

/** The smallest table that is more than a duel. */
export function usualSize({ players }: Listing): number {
  return players.find((size) => size > 2) ?? players[0]!;
}

export const TALK: Readonly<Record<Listing["talk"], string>> = {
  open: "Open talk",
  team: "Teams talk in private",
  courtesies: "No table talk",
};
