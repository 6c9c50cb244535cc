import { who } from "../../prose.ts";
import type { Tell } from "../../rules.ts";
import { CARD_NAMES, type Card, characterOf, one, PREY, title } from "./cards.ts";
import { PROVINCES, place, TEAMS, teamOf } from "./provinces.ts";
import { cardAt, type Draft, type March, phaseOf, ROUNDS, type State, starter, type Take } from "./state.ts";
import { places, scores } from "./tokens.ts";

const spell = (card: Card): string => title(CARD_NAMES[card]!);

/** "Crane 7, Raven 5". */
export function standing(points: readonly number[]): string {
  return TEAMS.map((team, index) => `${team} ${points[index]}`).join(", ");
}

/** Told once the pick is made. */
export function tellDraft(state: State, seat: number, { card, face }: Draft, tell: Tell): void {
  const text = `${who(seat)} picked the ${title(card)}, face ${face}.`;
  if (face === "up") tell(text);
  else tell(text, [seat], `${who(seat)} picked a card, face down.`);
  if (state.turn % state.players > 0) return;
  if (phaseOf(state) === "draft") tell("The hands passed to the left.");
  else tell("Everyone discarded their last card, and the execution phase began.");
}

/** Told while the card still lies in its row. */
export function tellTake(state: State, seat: number, move: Take, tell: Tell): void {
  const card = spell(cardAt(state, move));
  const whose = move.seat === seat ? "their own" : `${who(move.seat)}’s`;
  if (state.rows[move.seat]![move.slot] === "up") tell(`${who(seat)} took ${whose} ${card}.`);
  else tell(`${who(seat)} turned over ${whose} face-down card: the ${card}.`);
}

/** Told before the Daimyo moves. */
export function tellMarch(state: State, seat: number, card: Card, move: March | null, tell: Tell): void {
  const team = teamOf(seat);
  const daimyo = `the ${TEAMS[team]} Daimyo`;
  if (!move) {
    tell(`${who(seat)} kept ${daimyo} in ${PROVINCES[state.daimyo[team]!]}, and discarded the ${spell(card)}.`);
    return;
  }
  const character = characterOf(card);
  const placed = places(card, move.to) ? one(character) : "nothing";
  const removed = move.remove ? `, who removed ${one(PREY[character]!)} of ${TEAMS[1 - team]}’s` : "";
  tell(`${who(seat)} marched ${daimyo} to ${place(move.to)} and placed ${placed}${removed}.`);
}

export function tellRoundEnd({ round, tokens }: State, tell: Tell): void {
  const ended =
    round === ROUNDS - 1 ? "The last round ended, and the provinces were scored" : `Round ${round + 1} ended`;
  tell(`${ended}: ${standing(scores(tokens))}.`);
}

export function tellDeal(state: State, reshuffled: boolean, tell: Tell): void {
  if (reshuffled) tell("The deck ran out, and the discards were shuffled to make a new one.");
  tell(`New hands were dealt for round ${state.round + 1}, with ${who(starter(state))} to start.`);
}
