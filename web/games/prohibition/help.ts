import { type Area, JUMPS } from "../../../core/games/prohibition/atlas.ts";
import { kindOf, nameOf, PRICES, ROADS } from "../../../core/games/prohibition/map.ts";
import { clueText } from "../../../core/games/prohibition/phrases.ts";
import { LOAN } from "../../../core/games/prohibition/state.ts";
import type { View } from "../../../core/games/prohibition/view.ts";
import { capital, series, who } from "../../../core/prose.ts";
import { ownSecrets, type Scene } from "./scene.ts";

export const STOPS = ["Buy", "First sale", "Last sale"] as const;

function purpose(area: Area): string {
  return {
    numbered: JUMPS.includes(area) ? "a “go to” card names it" : "it can take a roadblock",
    named: `pays $${PRICES[area]} for alcohol`,
    supply: `sells alcohol for $${PRICES[area]}`,
    station: "a police station and its jail",
    lender: `gives $${LOAN} to a bootlegger who cannot afford their supply`,
  }[kindOf(area)];
}

/** What an area is and what is on it, with `{2}` for a seat's name. */
export function areaHelp(view: View, scene: Scene, area: Area): string {
  const lines = [`${capital(nameOf(area))}: ${purpose(area)}.`];
  const own = ownSecrets(view);
  if (!scene.past) {
    if (own && own.stops[own.trades] === area) lines.push("It is your mission’s next stop.");
    for (const { seat, secrets, jail } of view.bootleggers)
      if ((secrets?.at ?? jail) === area) lines.push(`${who(seat)} is here.`);
    view.police.forEach(({ at }, index) => {
      if (at === area) lines.push(`${who(2 * index + 1)} is here.`);
    });
  }
  const block = scene.blocks.find((each) => each.area === area);
  if (block) lines.push(block.seat ? `${who(block.seat)} has a roadblock here.` : "A roadblock stood here.");
  if (scene.searched.includes(area)) lines.push("The police searched it this round.");
  const venue = scene.venues.find((each) => each.area === area);
  if (venue) lines.push(venue.badge ? "The police hold it for good." : "The bootleggers hold it.");
  if (venue && !venue.badge && venue.repelled.length > 0)
    lines.push(`${series(venue.repelled.map(who))} cannot raid it again.`);
  if (scene.suspect !== null) {
    const percent = Math.round(100 * (scene.shades.get(area)?.chance ?? 0));
    const odds = scene.shades.has(area)
      ? `may be here: ${percent ? `about ${percent}` : "under 1"}%`
      : "cannot be here";
    lines.push(`${who(scene.suspect)} ${odds}.`);
  }
  for (const { round, seat, kind } of scene.leads.filter((lead) => lead.area === area).slice(-2))
    lines.push(`Round ${round}: ${clueText(seat, kind, area)}`);
  return [...lines, `Roads to ${series(ROADS[area]!.map(nameOf))}.`].join(" ");
}
