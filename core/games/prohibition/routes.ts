import type { Area } from "./atlas.ts";
import { AREAS, ROADS } from "./map.ts";

/** Where a bootlegger begins a turn, then each area that they step to. */
export type Route = readonly Area[];

export const MOST_STEPS = 3;

function extensions(route: Route): Route[] {
  if (route.length > MOST_STEPS) return [route];
  return [route, ...ROADS[route.at(-1)!]!.flatMap((next) => extensions([...route, next]))];
}

/** By first area: every route of up to three steps, doubling back included. */
export const ROUTES_FROM: readonly (readonly Route[])[] = [[], ...AREAS.map((area) => extensions([area]))];

/** The roadblocks that a route enters, each of which takes a tip. */
export function tipsFor(route: Route, blocks: readonly Area[]): number {
  let tips = 0;
  for (let step = 1; step < route.length; step++) if (blocks.includes(route[step]!)) tips++;
  return tips;
}
