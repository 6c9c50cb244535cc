import type { Tell } from "../../rules.ts";
import type { Area } from "./atlas.ts";
import { clueText } from "./phrases.ts";
import type { ClueKind, State } from "./state.ts";
import { stepsBack } from "./trail.ts";

export function announce(state: State, seat: number, kind: ClueKind, area: Area, tell?: Tell): void {
  state.clues.push([state.round, seat, kind, area]);
  tell?.(clueText(seat, kind, area));
}

/** What a Witness card showed to one officer. */
export interface Glimpse {
  round: number;
  seat: number;
  area: Area;
  officer: number;
}

/** The glimpses that a viewer gave or was given. */
export function glimpsesOf(state: State, viewer: number | null | "all"): Glimpse[] {
  const glimpses: Glimpse[] = [];
  state.bootleggers.forEach(({ legs }, index) => {
    const seat = index * 2;
    legs.forEach((leg, before) => {
      if (leg?.[1] !== "show" || !leg[2]) return;
      if (viewer === "all" || viewer === seat || viewer === leg[2])
        glimpses.push({ round: before + 1, seat, area: stepsBack(legs, 2, before + 1), officer: leg[2] });
    });
  });
  return glimpses;
}
