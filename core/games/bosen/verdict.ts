import { capital, count } from "../../prose.ts";
import { clanName } from "./clans.ts";
import { STRONGHOLDS_TO_WIN } from "./map.ts";
import { type Holdings, leader } from "./result.ts";
import { LAST_ROUND, type Reveal } from "./state.ts";

/** Why a clan gained Dominance, or why neither did. */
export function deadlockVerdict({ disciplines, dominant }: Pick<Reveal, "disciplines" | "dominant">): string {
  if (dominant === null) {
    const both = disciplines[0];
    return `${both ? `Both clans chose ${capital(both)}` : "Neither clan matched cards"}, so nobody gained Dominance.`;
  }
  const beaten = disciplines[1 - dominant];
  const chosen = capital(disciplines[dominant]!);
  return beaten
    ? `${chosen} beats ${capital(beaten)}, so ${clanName(dominant)} gained Dominance.`
    : `Only ${clanName(dominant)} matched cards, so it gained Dominance with ${chosen}.`;
}

/** Why a finished game ended as it did. */
export function finalVerdict(clans: readonly Holdings[]): string {
  const winner = leader(clans[0]!, clans[1]!);
  const own = clans[winner ?? 0]!;
  const other = clans[1 - (winner ?? 0)]!;
  const late = `After round ${LAST_ROUND}`;
  const strongholds = count(own.strongholds, "stronghold");
  const hexes = count(own.hexes, "hex", "hexes");
  if (winner === null) return `${late} each clan held ${strongholds} and ${hexes}, so they shared the win.`;
  const name = clanName(winner);
  if (own.strongholds >= STRONGHOLDS_TO_WIN) return `${capital(name)} won by holding three of the five strongholds.`;
  if (own.strongholds > other.strongholds) return `${late} ${name} won with ${strongholds} to ${other.strongholds}.`;
  return `${late} the strongholds were level, and ${name} won with ${hexes} to ${other.hexes}.`;
}
