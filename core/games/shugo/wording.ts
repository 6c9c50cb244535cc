import { count, series, who } from "../../prose.ts";
import { describeProvince, tokensOf } from "./breakdown.ts";
import { CARDS, type CardName, characterOf, colourOf, one, PREY, title } from "./cards.ts";
import { standing } from "./narration.ts";
import { NEIGHBOURS, neighbourOf, PROVINCES, place, provincesOf, TEAMS, teamOf } from "./provinces.ts";
import type { Draft, March, Move, Take } from "./state.ts";
import { places, scores } from "./tokens.ts";
import type { PickView, View } from "./view.ts";

export function prompt({ phase, pick, picks, taken }: View): string {
  if (phase === "draft") return `Pick card ${pick} of ${picks} from your hand, and lay it face up or face down.`;
  if (!taken) return "Take a card from your own row or a teammate’s.";
  return `You took the ${title(taken.card)}: march your Daimyo to a neighbouring province, or stay.`;
}

export function labelDraft({ card, face }: Draft): string {
  return `Pick the ${title(card)}, face ${face}`;
}

export function labelMarch(name: CardName, { to, remove }: March): string {
  const card = CARDS.get(name)!;
  if (!places(card, to)) return `March to ${place(to)}, placing nothing`;
  const placed = `place ${one(characterOf(card))}`;
  return `March to ${place(to)}${remove ? `, ${placed} and remove ${one(PREY[characterOf(card)]!)}` : ` and ${placed}`}`;
}

export function label(view: View, move: Move): string {
  if (move.type === "draft") return labelDraft(move);
  if (move.type === "march") return labelMarch(view.taken!.card, move);
  if (move.type === "stay") return `Stay in ${PROVINCES[view.daimyo[teamOf(view.seat!)]!]}`;
  const { card } = view.players[move.seat]!.row[move.slot]!;
  const whose = move.seat === view.seat ? "your" : `${who(move.seat)}’s`;
  return `Take ${whose} ${card ? title(card) : "face-down card"} (pick ${move.slot + 1})`;
}

const homes = (card: CardName): number[] => provincesOf(colourOf(CARDS.get(card)!));
const either = (provinces: readonly number[]): string =>
  series(
    provinces.map((each) => PROVINCES[each]!),
    "or",
  );

function previewTake(view: View, { seat, slot }: Take): string {
  const { card, face } = view.players[seat]!.row[slot]!;
  if (!card) return "You take it blind: everyone sees it, and then you choose where to march.";
  const team = teamOf(seat);
  const near = neighbourOf(view.daimyo[team]!, colourOf(CARDS.get(card)!));
  const shown = face === "down" ? " Everyone will see it." : "";
  if (near === null)
    return `It would place nothing: your Daimyo stands on that colour, and no neighbour shares it.${shown}`;
  if (near === view.daimyo[1 - team])
    return `It would place nothing: the other Daimyo holds ${PROVINCES[near]}.${shown}`;
  return `You could march to ${PROVINCES[near]} and place ${one(characterOf(CARDS.get(card)!))}.${shown}`;
}

export function preview(view: View, move: Move): string {
  if (move.type === "take") return previewTake(view, move);
  if (move.type === "stay") return `The ${title(view.taken!.card)} is discarded, and no token is placed.`;
  if (move.type === "draft") {
    const seen = move.face === "up" ? "All see it." : "Even teammates cannot see it.";
    return `For ${either(homes(move.card))}. ${seen}`;
  }
  const after = scores(tokensOf(view, move));
  const unchanged = after.every((points, team) => points === view.scores[team]);
  return `The score would ${unchanged ? "stay at" : "become"} ${standing(after)}.`;
}

function spellPick({ card, face }: PickView): string {
  if (!card) return "a face-down card";
  return `${title(card)}${face === "up" ? "" : face === "down" ? " (face down)" : " (used)"}`;
}

function holdings(view: View, seat: number): string {
  const { hand, held, row } = view.players[seat]!;
  const picked = row.length > 0 ? `picked ${series(row.map(spellPick))}` : "picked nothing yet";
  if (held === 0) return picked;
  return `${hand ? series(hand.map(title)) : count(held, "card")} in hand, and ${seat === view.seat ? "have" : "has"} ${picked}`;
}

function progress(view: View): string {
  const round = `Round ${view.round} of ${view.rounds}`;
  if (view.phase === "draft")
    return `${round}, planning: ${who(view.toMove!)} makes pick ${view.pick} of ${view.picks}.`;
  const doing = view.taken ? `has taken the ${title(view.taken.card)}` : "takes a card";
  return `${round}, execution: ${who(view.toMove!)} ${doing}.`;
}

export function describe(view: View): string[] {
  const provinces = [...PROVINCES.keys()]
    .filter((province) => view.tokens[province]!.flat().some(Boolean))
    .map((province) => describeProvince(view, province));
  if (view.phase === "over") return [`Final score: ${standing(view.scores)}.`, ...provinces];
  const { seat } = view;
  return [
    ...(seat === null ? [] : [`You have ${holdings(view, seat)}. You play for ${TEAMS[teamOf(seat)]}.`]),
    progress(view),
    ...view.daimyo.map(
      (province, team) =>
        `The ${TEAMS[team]} Daimyo is in ${place(province)}, next to ${series(NEIGHBOURS[province]!.map(place))}.`,
    ),
    ...[...view.players.keys()]
      .filter((other) => other !== seat)
      .map((other) => `${who(other)} (${TEAMS[teamOf(other)]}) has ${holdings(view, other)}.`),
    `Score as it stands: ${standing(view.scores)}.`,
    ...provinces,
  ];
}
