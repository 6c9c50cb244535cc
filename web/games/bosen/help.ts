import { type CardName, FACES, matchups, title } from "../../../core/games/bosen/cards.ts";
import { clanName } from "../../../core/games/bosen/clans.ts";
import type { Move } from "../../../core/games/bosen/state.ts";
import type { HexView } from "../../../core/games/bosen/view.ts";
import { count } from "../../../core/prose.ts";

export const POWERS = {
  war: "send a unit from a stronghold to take a hex beside your land",
  diplomacy: "replace the enemy’s Daimyo, remove a unit from their stronghold, and draw an extra card",
  recruitment: "add a unit to one stronghold, and one more for each that you hold",
};

export function cardHelp(card: CardName): string {
  const { discipline, effect, copies } = FACES[card];
  const use = effect
    ? `If your clan gains Dominance and you are not its Daimyo, ${effect}.`
    : `Its action: ${POWERS[discipline]}.`;
  return `${title(card)}, ${copies} in the deck. ${matchups(discipline)} ${use}`;
}

export function hexLabel({ name, stronghold, owner, units }: HexView): string {
  const holder = owner === null ? "unowned" : `held by ${clanName(owner)} with ${count(units, "unit")}`;
  return `${stronghold ? "Stronghold" : "Hex"} ${name}, ${holder}`;
}

const TARGETS: Partial<Record<Move["type"], string>> = {
  found: "Your clan must start from a stronghold that nobody owns.",
  war: "War takes a hex that touches your land and is not yet yours.",
  recruit: "Recruits go to a stronghold of yours with room, or to an unowned one if you have none.",
  levy: "A Levy adds a unit to a stronghold of yours that has fewer than five.",
  remove: "The unit must come from an enemy stronghold that has one.",
};

/** `task` is the kind of move that the viewer has to make, if any. */
export function hexHelp(hex: HexView, task?: Move["type"]): string {
  const general = hex.stronghold
    ? "It holds up to five units. Three strongholds win the game."
    : "A clan can take any hex that touches its own land.";
  return `${hexLabel(hex)}. ${(task && TARGETS[task]) ?? general}`;
}
