import { series } from "../../prose.ts";
import { CARD_NAMES, CARDS, CHARACTERS, characterOf, PREY, title } from "./cards.ts";
import { NEIGHBOURS, PROVINCES, place, TEAMS, teamOf } from "./provinces.ts";
import { cardAt, handOf, phaseOf, type State } from "./state.ts";
import { lead, mayRemove, places } from "./tokens.ts";

type Attempt = Readonly<Record<string, unknown>>;

function isIndex(value: unknown, list: readonly unknown[]): value is number {
  return typeof value === "number" && list[value] !== undefined;
}

function refuseDraft(state: State, seat: number, move: Attempt): string {
  if (move.type !== "draft") return "This is the planning phase: pick a card from your hand.";
  const card = CARDS.get(move.card);
  if (card === undefined) return "That is not a Shugo Daimyo card. Cards are named like “red-monk” or “blue-farmer”.";
  if (!handOf(state, seat).includes(card)) {
    return `You can pick only from the hand that you hold, and it has no ${title(CARD_NAMES[card]!)}.`;
  }
  if (move.face !== "up" && move.face !== "down") return "A picked card must be laid with its face “up” or “down”.";
  return "A pick has only a type, a card and a face.";
}

function refuseTake({ rows }: State, seat: number, move: Attempt): string {
  if (move.type === "draft") return "Planning is over for this round: take one of your team’s cards.";
  if (move.type !== "take") return "You must take one of your team’s cards first, even if your Daimyo is to stay.";
  if (!isIndex(move.seat, rows)) return `Name the seat whose card you take, from 0 to ${rows.length - 1}.`;
  if (teamOf(move.seat) !== teamOf(seat))
    return "You can take only your own or a teammate’s card, never an opponent’s.";
  const row = rows[move.seat]!;
  if (!isIndex(move.slot, row)) return `Name the card’s slot in its row, from 0 to ${row.length - 1}.`;
  if (row[move.slot] === "used") return "That card has been used: each card is taken only once.";
  return "Taking a card has only a type, a seat and a slot.";
}

function refuseRemoval(state: State, team: number, to: number): string {
  const card = cardAt(state, state.taken!);
  const character = characterOf(card);
  const prey = PREY[character]!;
  if (!places(card, to))
    return `You can remove a token only after placing one, and your card does not match ${place(to)}.`;
  if (prey === null) return "Farmers do not remove tokens.";
  if (lead(state.tokens, to, team, character) < 0) {
    return `To remove a token you need more ${CHARACTERS[character]}s in ${PROVINCES[to]} than the other team, counting the new one.`;
  }
  return `Your ${CHARACTERS[character]} removes only ${CHARACTERS[prey]}s, and ${TEAMS[1 - team]} has none in ${PROVINCES[to]}.`;
}

function refuseMarch(state: State, seat: number, { type, to, remove }: Attempt): string {
  if (type === "stay") return "Staying has only a type: it places and removes nothing.";
  if (type !== "march") return "You have taken your card: now march your Daimyo, or stay.";
  if (!isIndex(to, PROVINCES)) return "Name the province to march to, from 0 to 9.";
  const team = teamOf(seat);
  const from = state.daimyo[team]!;
  if (to === from) return `Your Daimyo is already in ${PROVINCES[to]}. It may stay there, but then it places nothing.`;
  if (!NEIGHBOURS[from]!.includes(to)) {
    const near = series(NEIGHBOURS[from]!.map((province) => PROVINCES[province]!));
    return `A Daimyo marches only to a neighbouring province, and ${PROVINCES[from]} touches ${near}.`;
  }
  if (to === state.daimyo[1 - team]) return `You cannot enter ${PROVINCES[to]} while the other team’s Daimyo is there.`;
  if (typeof remove !== "boolean") return "A march must say whether to remove a token: “remove” is true or false.";
  if (remove && !mayRemove(state.tokens, to, team, cardAt(state, state.taken!))) return refuseRemoval(state, team, to);
  return "A march has only a type, a province and whether to remove a token.";
}

export function refusal(state: State, seat: number, move: Attempt): string {
  if (state.taken) return refuseMarch(state, seat, move);
  return phaseOf(state) === "draft" ? refuseDraft(state, seat, move) : refuseTake(state, seat, move);
}
