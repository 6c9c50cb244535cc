import type { Random } from "../../random.ts";
import { CARD_NAMES, CARDS, type Card, sorted, spread, without } from "./cards.ts";
import { clanOf } from "./clans.ts";
import { type Deal, discards, draw, type State, strongholdsOf } from "./state.ts";

/** One for each member and each stronghold, and any earned by Diplomacy or Tribute. */
export function drawsOf(state: State, clan: number): number {
  return state.players.length / 2 + strongholdsOf(state, clan).length + state.clans[clan]!.bonus;
}

/** How many of each card are still undealt in a clan's Bushido hand. */
export function undealt({ players, clans }: State, clan: number): number[] {
  const copies = CARD_NAMES.map(() => 0);
  for (const card of clans[clan]!.drawn) copies[card]!++;
  for (let seat = clan; seat < players.length; seat += 2) {
    const { gift, parcel } = players[seat]!;
    if (gift !== null) copies[gift]!++;
    for (const card of parcel) copies[card]!--;
  }
  return copies;
}

/** A Daimyo deals to each member in seat order, so the number of moves says nothing about the cards. */
export function nextRecipient({ players }: State, clan: number): number | null {
  for (let seat = clan; seat < players.length; seat += 2) if (players[seat]!.parcel.length === 0) return seat;
  return null;
}

export function deals(state: State, daimyo: number): Deal[] {
  const copies = undealt(state, clanOf(daimyo));
  const to = nextRecipient(state, clanOf(daimyo))!;
  const moves: Deal[] = [];
  for (let first = 0; first < copies.length; first++) {
    if (copies[first] === 0) continue;
    for (let second = copies[first] === 1 ? first + 1 : first; second < copies.length; second++) {
      if (copies[second]! > 0) moves.push({ type: "deal", to, cards: [CARD_NAMES[first]!, CARD_NAMES[second]!] });
    }
  }
  return moves;
}

export function pairOf({ cards }: Deal): Card[] {
  return [CARDS.get(cards[0])!, CARDS.get(cards[1])!];
}

export function gatherGifts(state: State, random: Random): void {
  state.players.forEach((player, seat) => {
    const { daimyo, dealer } = state.clans[clanOf(seat)]!;
    const gift = player.sealed!;
    player.hand = without(player.hand, gift);
    // A deposed dealer does not see the gift, so can no longer tell which card was kept.
    player.known = daimyo === dealer ? without(player.known, gift) : [];
    player.gift = gift;
    player.sealed = null;
  });
  state.clans.forEach((clan, index) => {
    clan.drawn = draw(state.deck, drawsOf(state, index), random);
  });
}

/** Hands out both Daimyo's parcels, and returns every other card of the round to the deck. */
export function deliver(state: State): void {
  state.clans.forEach((clan, index) => {
    clan.spare = spread(undealt(state, index));
    for (const card of clan.spare) state.deck[card]!++;
    clan.dealer = clan.daimyo;
    clan.drawn = [];
    clan.bonus = 0;
  });
  for (const card of discards(state)) state.deck[card]!++;
  for (const player of state.players) {
    player.hand = sorted([...player.hand, ...player.parcel]);
    player.known = sorted([...player.known, ...player.parcel]);
    player.dealt = player.parcel;
    player.parcel = [];
    player.gift = null;
  }
}
