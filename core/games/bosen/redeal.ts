import { pick, type Random, shuffle } from "../../random.ts";
import { deals, pairOf } from "./bushido.ts";
import { type Card, COPIES, sorted } from "./cards.ts";
import { clanOf, members } from "./clans.ts";
import { chooseDeal } from "./signals.ts";
import { discards, draw, type State } from "./state.ts";

/**
 * The viewer keeps their own cards, what they dealt to others, and the knowledge that last round's discards went to
 * the deck. Weaker clues, such as "one of these two cards", are forgotten.
 */
export function redeal(state: State, viewer: number | null, random: Random): void {
  const { players, clans } = state;
  const leads = (clan: number): boolean => viewer !== null && clans[clan]!.daimyo === viewer;
  const dealt = (clan: number): boolean => viewer !== null && clans[clan]!.dealer === viewer;
  const seesGift = (seat: number): boolean => seat === viewer || leads(clanOf(seat));
  const certain = players.map(({ hand, known }, seat) => (seat === viewer ? hand : dealt(clanOf(seat)) ? known : []));

  const pool = [...COPIES];
  for (const card of discards(state)) pool[card]!--;
  players.forEach(({ gift }, seat) => {
    for (const card of certain[seat]!) pool[card]!--;
    if (gift !== null && seesGift(seat)) pool[gift]!--;
  });
  const unheld = COPIES.map(() => 0);
  for (const card of state.reveals.find(({ round }) => round === state.round - 1)?.cards ?? []) unheld[card]!++;
  clans.forEach(({ spare }, clan) => {
    if (dealt(clan)) for (const card of spare) unheld[card]!++;
  });
  const drawnByViewer = clans.flatMap(({ drawn }, clan) => (leads(clan) ? drawn : []));
  for (const card of drawnByViewer) {
    pool[card]!--;
    if (unheld[card]! > 0) unheld[card]!--;
  }

  for (const card of pool.keys()) pool[card]! -= unheld[card]!;
  players.forEach((player, seat) => {
    if (seat === viewer) return;
    player.hand = sorted([...certain[seat]!, ...draw(pool, player.hand.length - certain[seat]!.length, random)]);
    if (player.gift !== null && !seesGift(seat)) player.gift = draw(pool, 1, random)[0]!;
    if (!dealt(clanOf(seat))) {
      player.dealt = some(player.hand, player.dealt.length, random);
      player.known = player.dealt;
    }
    if (player.sealed === null) return;
    player.sealed = pick(state.phase === "vote" ? members(players.length, clanOf(seat)) : player.hand, random);
  });
  for (const card of pool.keys()) pool[card]! += unheld[card]!;

  clans.forEach((clan, index) => {
    if (!dealt(index)) clan.spare = [];
    if (leads(index) || state.phase !== "deal") return;
    clan.drawn = draw(pool, clan.drawn.length, random);
    const served = players.filter(({ parcel }, seat) => clanOf(seat) === index && parcel.length > 0);
    for (const player of served) player.parcel = [];
    // A Daimyo deals with a purpose, so a parcel drawn blindly would be a poor guess.
    for (const player of served) {
      player.parcel = pairOf(chooseDeal(state, clan.daimyo!, deals(state, clan.daimyo!), random));
    }
  });
  state.deck = pool;
}

function some(cards: readonly Card[], count: number, random: Random): Card[] {
  return count === 0 ? [] : sorted(shuffle([...cards], random).slice(0, count));
}
