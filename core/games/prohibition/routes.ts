import type { Area } from "./atlas.ts";
import { byArea, ROADS } from "./map.ts";

/** Where a bootlegger begins a turn, then each area that they step to. */
export type Route = readonly Area[];

export const MOST_STEPS = 3;

function extensions(route: Route): Route[] {
  if (route.length > MOST_STEPS) return [route];
  return [route, ...ROADS[route.at(-1)!]!.flatMap((next) => extensions([...route, next]))];
}

/** Every route of up to three steps from an area, doubling back included. */
export const routesFrom: (area: Area) => readonly Route[] = byArea((area) => extensions([area]));

/** The roadblocks that a route enters, each of which takes a tip. */
export function tipsFor(route: Route, blocks: readonly Area[]): number {
  let tips = 0;
  for (let step = 1; step < route.length; step++) if (blocks.includes(route[step]!)) tips++;
  return tips;
}
