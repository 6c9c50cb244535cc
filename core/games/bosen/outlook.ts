import { clanOf } from "./clans.ts";
import { has, reach, STRONGHOLDS, STRONGHOLDS_TO_WIN } from "./map.ts";
import { result } from "./result.ts";
import { LAST_ROUND, type State } from "./state.ts";

const BETWEEN_STRONGHOLDS = 3;

/** The units that a clan can send to War. */
export function garrisons(state: State, clan: number): number {
  let units = 0;
  for (const hex of STRONGHOLDS) if (has(state.clans[clan]!.land, hex)) units += state.units[hex]!;
  return units;
}

/** About how many War actions a clan with this land needs to win, if nobody hinders it. */
export function marches(land: number): number {
  let held = 0;
  let nearest = BETWEEN_STRONGHOLDS;
  let second = BETWEEN_STRONGHOLDS;
  for (const hex of STRONGHOLDS) {
    const steps = reach(land, hex);
    if (steps === 0) held++;
    else if (steps < second) [nearest, second] = steps < nearest ? [steps, nearest] : [nearest, steps];
  }
  if (held >= STRONGHOLDS_TO_WIN) return 0;
  // A second target is worth a little even when one would do, since the enemy can block only one.
  return held === 2 ? nearest + second / 10 : nearest + second + (held === 0 ? 2 : 0);
}

/** The actions that a clan needs to win, with the recruiting that its marches call for. */
function work(state: State, clan: number): number {
  const steps = marches(state.clans[clan]!.land);
  const units = garrisons(state, clan);
  return steps + 0.5 * Math.max(0, steps - units) + (units === 0 ? 0.7 : 0) - 0.08 * units;
}

export function evaluate(state: State, seat: number): number {
  const winners = result(state)?.winners;
  if (winners) return winners.length === state.players.length ? 0.5 : Number(winners.includes(seat));
  const clan = clanOf(seat);
  const own = work(state, clan);
  const enemy = work(state, 1 - clan);
  let strongholds = 0;
  for (const hex of STRONGHOLDS) {
    strongholds += Number(has(state.clans[clan]!.land, hex)) - Number(has(state.clans[1 - clan]!.land, hex));
  }
  const lead = (enemy - own) / Math.sqrt(own + enemy + 1) + 2 * strongholds * (state.round / LAST_ROUND) ** 8;
  return 1 / (1 + Math.exp(-lead));
}
