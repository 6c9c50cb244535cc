import { clanOf, members } from "./clans.ts";
import { garrisonAfter, HEXES, type Hex, has, hexOf, MOST_UNITS, STRONGHOLDS, touches } from "./map.ts";
import { type Action, ownerOf, type State, strongholdsOf } from "./state.ts";

/** By origin and target, so that listing moves builds no objects. */
const WARS = HEXES.map((from) => HEXES.map((to): Action => ({ type: "war", from: from.name, to: to.name })));

export function onHexes(type: "found" | "recruit" | "levy" | "remove", hexes: readonly Hex[]): Action[] {
  return hexes.map((hex) => ({ type, hex: HEXES[hex]!.name }));
}

export function wars(origins: readonly Hex[], land: number): Action[] {
  const moves: Action[] = [];
  for (let to = 0; to < HEXES.length; to++) {
    if (!has(land, to) && touches(land, to)) for (const from of origins) moves.push(WARS[from]![to]!);
  }
  return moves;
}

/** Every way for a seat to carry out one kind of action. There may be none. */
export function actions(state: State, seat: number, type: Action["type"]): Action[] {
  const clan = clanOf(seat);
  const manned = (owner: number): Hex[] => strongholdsOf(state, owner).filter((hex) => state.units[hex]! > 0);
  if (type === "war") return wars(manned(clan), state.clans[clan]!.land);
  if (type === "remove") return onHexes(type, manned(1 - clan));
  if (type === "appoint") {
    const others = members(state.players.length, 1 - clan).filter((each) => each !== state.clans[1 - clan]!.daimyo);
    return others.map((each) => ({ type, seat: each }));
  }
  const own = strongholdsOf(state, clan);
  const settles = own.length === 0 && type !== "levy";
  const hexes = settles
    ? STRONGHOLDS.filter((hex) => ownerOf(state, hex) === null)
    : own.filter((hex) => state.units[hex]! < MOST_UNITS);
  return onHexes(type, hexes);
}

export function act(state: State, seat: number, action: Action): void {
  const own = state.clans[clanOf(seat)]!;
  const enemy = state.clans[1 - clanOf(seat)]!;
  if (action.type === "appoint") {
    enemy.daimyo = action.seat;
    own.bonus++;
  } else if (action.type === "war") {
    const to = hexOf(action.to);
    state.units[hexOf(action.from)]!--;
    state.units[to] = 1;
    own.land |= 1 << to;
    enemy.land &= ~(1 << to);
  } else {
    const hex = hexOf(action.hex);
    state.units[hex] = garrisonAfter(action.type, state.units[hex]!, strongholdsOf(state, clanOf(seat)).length);
    if (action.type !== "remove") own.land |= 1 << hex;
  }
}
