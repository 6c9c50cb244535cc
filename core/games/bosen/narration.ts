import { capital, count, series, who } from "../../prose.ts";
import type { Tell } from "../../rules.ts";
import { nextRecipient } from "./bushido.ts";
import { type Card, nameOf, title } from "./cards.ts";
import { CLANS, clanName, clanOf, members } from "./clans.ts";
import { garrisonAfter, hexOf, STRONGHOLDS } from "./map.ts";
import { holdings } from "./result.ts";
import { type Action, ownerOf, type Reveal, type State, strongholdsOf, type Task } from "./state.ts";
import { deadlockVerdict, finalVerdict } from "./verdict.ts";

const spell = (...cards: readonly Card[]): string => series(cards.map((card) => title(nameOf(card))));

export function seal(state: State, seat: number, tell: Tell): void {
  const sealed = state.players[seat]!.sealed!;
  const name = who(seat);
  if (state.phase === "vote") tell(`${name} sealed a vote for ${who(sealed)}.`, [seat], `${name} sealed a vote.`);
  else if (state.phase === "play") tell(`${name} sealed ${spell(sealed)}.`, [seat], `${name} sealed a card.`);
  else tell(`${name} gave ${spell(sealed)} to the Bushido hand.`, [seat], `${name} gave a card to the Bushido hand.`);
}

export function election(state: State, tell: Tell): void {
  for (const [clan, { daimyo }] of state.clans.entries()) {
    const seats = members(state.players.length, clan);
    const tally = (seat: number): number => state.votes.filter((vote) => vote === seat).length;
    const tied = seats.some((seat) => seat !== daimyo && tally(seat) === tally(daimyo!));
    const margin = `${tally(daimyo!)} of ${seats.length} votes${tied ? ", the tie going to the earlier seat" : ""}`;
    tell(`${capital(clanName(clan))} elected ${who(daimyo!)} as Daimyo with ${margin}.`);
  }
  for (const [seat, { hand }] of state.players.entries()) tell(`${who(seat)} drew ${spell(...hand)}.`, [seat]);
  tell(`The lot fell to ${clanName(clanOf(state.tasks[0]!.seat))} to choose a stronghold first.`);
}

export function reveal(latest: Reveal, tell: Tell): void {
  for (const [clan, discipline] of latest.disciplines.entries()) {
    const cards = members(latest.cards.length, clan).map((seat) => `${spell(latest.cards[seat]!)} from ${who(seat)}`);
    const choice = discipline ? `chose ${capital(discipline)}` : "chose no discipline";
    tell(`${capital(clanName(clan))} ${choice}, revealing ${series(cards)}.`);
  }
  tell(deadlockVerdict(latest));
}

/** A member other than the Daimyo acts only by a card's effect. */
function actor(state: State, seat: number): string {
  if (state.clans[clanOf(seat)]!.daimyo === seat) return who(seat);
  return `${who(seat)}’s ${capital(nameOf(state.reveals[0]!.cards[seat]!))}`;
}

/** Told before the action changes the board. */
export function action(state: State, seat: number, move: Action, tell: Tell): void {
  const clan = clanOf(seat);
  const name = actor(state, seat);
  if (move.type === "appoint") {
    const passed = `from ${who(state.clans[1 - clan]!.daimyo!)} to ${who(move.seat)}`;
    tell(`${name} moved the ${CLANS[1 - clan]} Daimyo token ${passed}, and earned an extra Bushido draw.`);
  } else if (move.type === "war") {
    const to = hexOf(move.to);
    const target = STRONGHOLDS.includes(to) ? `the stronghold ${move.to}` : move.to;
    const from = ownerOf(state, to) === null ? "" : ` from ${clanName(1 - clan)}`;
    const losses = state.units[to] ? `, removing ${count(state.units[to], "unit")}` : "";
    tell(`${name} sent a unit from ${move.from} and took ${target}${from}${losses}.`);
  } else {
    const before = state.units[hexOf(move.hex)]!;
    const held = strongholdsOf(state, clan).length;
    const after = garrisonAfter(move.type, before, held);
    if (move.type === "remove") tell(`${name} removed a unit from ${move.hex}, leaving ${after || "none"}.`);
    else if (held === 0) tell(`${name} claimed the stronghold ${move.hex} with ${count(after, "unit")}.`);
    else tell(`${name} added ${count(after - before, "unit")} to ${move.hex}, making ${after}.`);
  }
}

/** A task that needed no decision: a Tribute, or an action with no target. */
export function undecided(state: State, { seat, type }: Task, tell: Tell): void {
  const clan = clanOf(seat);
  const name = actor(state, seat);
  if (type === "tribute") tell(`${name} earned ${clanName(clan)} an extra Bushido draw.`);
  else if (type === "war") tell(`${name} could not attack: no ${CLANS[clan]} stronghold had a unit.`);
  else if (type === "remove") tell(`${name} removed nothing: no ${CLANS[1 - clan]} stronghold had a unit.`);
  else tell(`${name} added nothing: no ${CLANS[clan]} stronghold had room.`);
}

export function bushido(state: State, tell: Tell): void {
  for (const [clan, { daimyo, drawn }] of state.clans.entries()) {
    const givers = members(state.players.length, clan).filter((seat) => seat !== daimyo);
    const gifts = givers.map((seat) => `${spell(state.players[seat]!.gift!)} from ${who(seat)}`);
    tell(
      `${who(daimyo!)} received ${series(gifts)}, and drew ${spell(...drawn)}.`,
      [daimyo!],
      `${who(daimyo!)} took the ${CLANS[clan]} gifts and drew ${count(drawn.length, "card")}.`,
    );
  }
}

export function parcel(state: State, daimyo: number, to: number, tell: Tell): void {
  const setAside = (cards: string): string =>
    `${who(daimyo)} set aside ${cards} ${to === daimyo ? "to keep" : `for ${who(to)}`}.`;
  tell(setAside(spell(...state.players[to]!.parcel)), [daimyo], setAside("two cards"));
  if (nextRecipient(state, clanOf(daimyo)) === null) tell(`${who(daimyo)} finished dealing.`);
}

export function delivery(state: State, tell: Tell): void {
  for (const [seat, { dealt }] of state.players.entries()) tell(`${who(seat)} was dealt ${spell(...dealt)}.`, [seat]);
  tell(`Round ${state.round} began.`);
}

export function end(state: State, tell: Tell): void {
  tell(finalVerdict([holdings(state, 0), holdings(state, 1)]));
}
