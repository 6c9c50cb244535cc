import type { Area } from "./atlas.ts";
import type { Glimpse } from "./clues.ts";
import { NOWHERE } from "./map.ts";
import { type Route, tipsFor } from "./routes.ts";
import type { Bootlegger, Clue, Patrol, State } from "./state.ts";

/** What an onlooker knows. A view is one, so that nothing worked out from it can leak. */
export interface Knowledge {
  round: number;
  phase: State["phase"];
  bootleggers: readonly Pick<Bootlegger, "due">[];
  patrols: readonly Patrol[];
  clues: readonly Clue[];
  glimpses: readonly Glimpse[];
}

/** What is known of one bootlegger's turn. */
export interface Evidence {
  /** The roadblocks that stood during it. */
  blocks: readonly Area[];
  tips: number;
  /** The areas traded at, in order. */
  trades: Area[];
  /** An area not reached after those trades, because a later round's sale was waiting there. */
  ahead: Area;
  /** The area two steps back, if a witness told. */
  witnessed: Area;
  /** The turn ended on one of these if `caught`, and on none of them otherwise. */
  searched: readonly Area[];
  caught: boolean;
  /** The station where the round was spent instead, if any. */
  jail: Area;
  /** Whether the card has been acted on. */
  complete: boolean;
}

/** One entry for each round in which the bootlegger has driven or sat in jail. */
export function evidenceOn(known: Knowledge, seat: number): Evidence[] {
  const { due } = known.bootleggers[seat >> 1]!;
  const rounds: Evidence[] = [];
  for (let round = 1; round <= known.round - (due === "drive" ? 1 : 0); round++) {
    rounds.push({
      blocks: known.patrols[round - 2]?.[0] ?? [],
      tips: 0,
      trades: [],
      ahead: NOWHERE,
      witnessed: NOWHERE,
      searched: known.patrols[round - 1]?.[1] ?? [],
      caught: false,
      jail: NOWHERE,
      complete: round < known.round || due !== "card",
    });
  }
  let lastTrade = 0;
  for (const [round, whom, kind, area] of known.clues) {
    if (whom !== seat) continue;
    const turn = rounds[round - 1]!;
    if (kind === "tip") turn.tips++;
    if (kind === "sold") for (let earlier = lastTrade; earlier < round; earlier++) rounds[earlier - 1]!.ahead = area;
    if (kind === "sold" || kind === "bought") {
      turn.trades.push(area);
      lastTrade = round;
    }
    if (kind === "caught" || kind === "spotted") turn.caught = true;
    if (kind === "spotted" || kind === "arrested") turn.searched = [area];
    if (kind === "jailed" && rounds[round]) rounds[round].jail = area;
  }
  for (const glimpse of known.glimpses) if (glimpse.seat === seat) rounds[glimpse.round - 1]!.witnessed = glimpse.area;
  return rounds;
}

/** How many of a turn's trades a route leaves for the card to make, or -1 if the route goes against the evidence. */
export function tradesLeft(route: Route, { blocks, tips, trades, ahead }: Evidence): number {
  if (tipsFor(route, blocks) !== tips) return -1;
  let made = 0;
  for (const area of route) {
    if (made === trades.length) {
      if (area === ahead) return -1;
    } else if (area === trades[made]) made++;
  }
  return trades.length - made;
}
