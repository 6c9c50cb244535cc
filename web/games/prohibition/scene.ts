import type { Area } from "../../../core/games/prohibition/atlas.ts";
import { evidenceOn } from "../../../core/games/prohibition/evidence.ts";
import { AREAS } from "../../../core/games/prohibition/map.ts";
import type { ClueKind, Venue } from "../../../core/games/prohibition/state.ts";
import type { Secrets, View } from "../../../core/games/prohibition/view.ts";
import { track, whereabouts } from "../../../core/games/prohibition/whereabouts.ts";

export interface Lead {
  round: number;
  seat: number;
  kind: ClueKind | "witnessed";
  area: Area;
}

export const TIERS = ["likely", "possible", "remote"] as const;
export interface Shade {
  chance: number;
  tier: (typeof TIERS)[number];
}

/** What the map shows: the present, or the end of an earlier round. */
export interface Scene {
  /** The earlier round, if it is one. */
  past: number | null;
  leads: Lead[];
  venues: readonly Venue[];
  blocks: { area: Area; seat?: number }[];
  searched: readonly Area[];
  /** The bootlegger whose whereabouts are shaded, if any. */
  suspect: number | null;
  shades: Map<Area, Shade>;
}

export function ownSecrets({ seat, bootleggers }: View): Secrets | null {
  return bootleggers.find((each) => each.seat === seat)?.secrets ?? null;
}

/** Every clue that the viewer has, oldest first. */
export function leadsOf({ clues, glimpses }: View): Lead[] {
  return [
    ...glimpses.map(({ round, seat, area }): Lead => ({ round, seat, area, kind: "witnessed" })),
    ...clues.map(([round, seat, kind, area]) => ({ round, seat, kind, area })),
  ].sort((a, b) => a.round - b.round);
}

/** The likeliest areas that together hold half of the chance are `likely`; those up to nine tenths, `possible`. */
function shadesOf(view: View, suspect: number, past: number | null): Map<Area, Shade> {
  const chances = past ? track(evidenceOn(view, suspect))[past - 1]!.end : whereabouts(view, suspect);
  const open = AREAS.filter((area) => chances[area]! > 0);
  return new Map(
    open.map((area) => {
      const chance = chances[area]!;
      const likelier = chances.reduce((sum, other) => (other > chance ? sum + other : sum), 0);
      return [area, { chance, tier: TIERS[likelier < 0.5 ? 0 : likelier < 0.9 ? 1 : 2] }];
    }),
  );
}

export function sceneOf(view: View, past: number | null, suspect: number | null): Scene {
  const leads = leadsOf(view);
  const shared = { past, suspect, shades: suspect === null ? new Map() : shadesOf(view, suspect, past) };
  if (!past) {
    const blocks = view.police.flatMap((pawn, index) => pawn.blocks.map((area) => ({ area, seat: 2 * index + 1 })));
    return { ...shared, leads, venues: view.venues, blocks, searched: view.searched };
  }
  const byThen = (kind: ClueKind, area: Area): Lead[] =>
    leads.filter((lead) => lead.round <= past && lead.kind === kind && lead.area === area);
  const [blocks, searched] = view.patrols[past - 1]!;
  return {
    ...shared,
    leads: leads.filter(({ round }) => round === past),
    venues: view.venues
      .filter(({ area }) => byThen("sold", area).length > 0)
      .map(({ area, supplier }) => ({
        area,
        supplier,
        badge: byThen("closed", area).length > 0,
        repelled: byThen("repelled", area).map(({ seat }) => seat),
      })),
    blocks: blocks.map((area) => ({ area })),
    searched,
  };
}
