import { capital, count, series, who } from "../../prose.ts";
import { type CardName, FACES, matchups, spell, title, without } from "./cards.ts";
import { CLANS, clanName, clanOf, members } from "./clans.ts";
import { garrisonAfter, hexOf, STRONGHOLDS_TO_WIN } from "./map.ts";
import type { Move, Phase } from "./state.ts";
import { deadlockVerdict, finalVerdict } from "./verdict.ts";
import type { ClanView, View } from "./view.ts";

const ownClan = (view: View): ClanView => view.clans[clanOf(view.seat!)]!;

export function prompt(view: View): string {
  const { daimyo, recipient, strongholds } = ownClan(view);
  const leads = daimyo === view.seat;
  if (view.phase === "vote") return "Vote for your clan’s first Daimyo, the leader who deals its cards.";
  if (view.phase === "play") return "Seal a card: your clan needs at least two of one discipline.";
  if (view.phase === "give") return `Give a card to ${leads ? "your" : `${who(daimyo!)}’s`} Bushido hand.`;
  if (view.phase === "deal") return `Deal two cards to ${recipient === view.seat ? "yourself" : who(recipient!)}.`;
  switch (view.tasks[0]?.type) {
    case "found":
      return "Choose your clan’s first stronghold.";
    case "war":
      return `${leads ? "War" : "Your Advance"}: send a unit from a stronghold to a hex beside your land.`;
    case "appoint":
      return `Diplomacy: choose a new Daimyo for ${clanName(1 - clanOf(view.seat!))}.`;
    case "remove":
      return `${leads ? "Diplomacy" : "Your Sabotage"}: remove a unit from an enemy stronghold.`;
    case "levy":
      return "Your Levy: add a unit to one of your strongholds.";
    default:
      return strongholds === 0
        ? "Recruitment: claim an unowned stronghold with 1 unit."
        : `Recruitment: add up to ${strongholds + 1} units to one of your strongholds.`;
  }
}

export function label({ seat }: Pick<View, "seat">, move: Move): string {
  const person = (other: number): string => (other === seat ? "yourself" : who(other));
  switch (move.type) {
    case "vote":
      return `Vote for ${person(move.seat)}`;
    case "found":
      return `Start from ${move.hex}`;
    case "play":
      return `Seal ${title(move.card)}`;
    case "war":
      return `Take ${move.to} with a unit from ${move.from}`;
    case "recruit":
      return `Recruit at ${move.hex}`;
    case "levy":
      return `Add a unit to ${move.hex}`;
    case "appoint":
      return `Make ${who(move.seat)} their Daimyo`;
    case "remove":
      return `Remove a unit from ${move.hex}`;
    case "give":
      return `Give ${title(move.card)}`;
    case "deal": {
      const [first, second] = move.cards;
      return `Deal ${first === second ? `two ${title(first)} cards` : spell(move.cards)} to ${person(move.to)}`;
    }
  }
}

function previewCard(view: View, card: CardName): string {
  const { discipline, effect } = FACES[card];
  const odds = matchups(discipline);
  if (!effect) return odds;
  return ownClan(view).daimyo === view.seat
    ? `${odds} A Daimyo’s card has no effect.`
    : `${odds} If your clan gains Dominance, ${effect}.`;
}

function previewWar(view: View, from: string, to: string): string {
  const { stronghold, units } = view.hexes[hexOf(to)]!;
  const held = ownClan(view).strongholds + 1;
  if (stronghold && held === STRONGHOLDS_TO_WIN) return "This is your third stronghold: your clan would win.";
  const gain = stronghold ? `You would hold ${count(held, "stronghold")}` : `You would own ${to}`;
  const losses = units > 0 ? `, removing ${count(units, "enemy unit")}` : "";
  return `${gain}${losses}, with ${count(view.hexes[hexOf(from)]!.units - 1, "unit")} left in ${from}.`;
}

export function preview(view: View, move: Move): string {
  const hand = (seat: number): readonly CardName[] => view.players[seat]!.hand ?? view.players[seat]!.known;
  switch (move.type) {
    case "vote":
      return "The Daimyo acts for the clan and deals its cards. A tie goes to the earlier seat.";
    case "play":
      return previewCard(view, move.card);
    case "give":
      return `You would keep ${spell(without(hand(view.seat!), move.card))}, and be dealt two more cards.`;
    case "deal": {
      const kept = hand(move.to).length > 0 ? spell(hand(move.to)) : "the card that they kept";
      return `${move.to === view.seat ? "You" : who(move.to)} would hold these and ${kept}.`;
    }
    case "war":
      return previewWar(view, move.from, move.to);
    case "appoint":
      return `${who(move.seat)} would deal their clan’s cards this round, and you would draw one more.`;
    default: {
      const units = garrisonAfter(move.type, view.hexes[hexOf(move.hex)]!.units, ownClan(view).strongholds);
      return `The stronghold ${move.hex} would have ${count(units, "unit")}.`;
    }
  }
}

const STAGES: Readonly<Record<Exclude<Phase, "over">, string>> = {
  vote: "the clans are electing their Daimyo",
  found: "the Daimyo are choosing strongholds",
  play: "everyone is sealing a card",
  act: "the dominant clan is acting",
  give: "everyone is giving a card to their Daimyo",
  deal: "the Daimyo are dealing",
};

function describeCards(view: View, seat: number): string[] {
  const { hand, known, sealed, gift, parcel, vote } = view.players[seat]!;
  const facts = [
    hand?.length ? `${spell(hand)} in hand` : "",
    !hand && known.length > 0 ? `${spell(known)} in hand from your dealing` : "",
    view.phase === "vote" && vote !== null ? `voted for ${who(vote)}` : "",
    sealed ? `sealed ${title(sealed)}` : "",
    gift ? `given ${title(gift)}` : "",
    parcel.length > 0 ? `${spell(parcel)} to come` : "",
  ].filter(Boolean);
  const subject = seat === view.seat ? "You have" : `${who(seat)} has`;
  return facts.length > 0 ? [`${subject} ${facts.join("; ")}.`] : [];
}

function describeClan(view: View, clan: number): string {
  const { daimyo } = view.clans[clan]!;
  const seats = members(view.players.length, clan).map((seat) => `${who(seat)}${seat === daimyo ? " as Daimyo" : ""}`);
  const land = view.hexes.filter(({ owner }) => owner === clan);
  const forts = land.filter((hex) => hex.stronghold).map(({ name, units }) => `${name} with ${count(units, "unit")}`);
  const fields = land.filter((hex) => !hex.stronghold).map(({ name }) => name);
  const held = forts.length > 0 ? `${count(forts.length, "stronghold")}: ${series(forts)}` : "no stronghold";
  const rest = fields.length > 0 ? ` It also owns ${series(fields)}.` : "";
  return `${capital(clanName(clan))} (${series(seats)}) holds ${held}.${rest}`;
}

export function describe(view: View): string[] {
  const others = [...view.players.keys()].filter((seat) => seat !== view.seat);
  const lines = (view.seat === null ? others : [view.seat, ...others]).flatMap((seat) => describeCards(view, seat));
  for (const [clan, { bushido }] of view.clans.entries()) {
    if (bushido?.undealt.length) lines.push(`The ${CLANS[clan]} Bushido hand holds ${spell(bushido.undealt)}.`);
  }
  lines.push(
    view.phase === "over"
      ? finalVerdict(view.clans)
      : `Round ${view.round} of at most ${view.lastRound}: ${STAGES[view.phase]}. Waiting for ${series(view.waiting.map(who))}.`,
  );
  const [latest] = view.reveals;
  if (latest) lines.push(`Round ${latest.round}’s reveal: ${deadlockVerdict(latest)}`);
  lines.push(describeClan(view, 0), describeClan(view, 1));
  const free = view.hexes.filter(({ stronghold, owner }) => stronghold && owner === null).map(({ name }) => name);
  if (free.length > 0)
    lines.push(`Nobody holds the ${free.length > 1 ? "strongholds" : "stronghold"} ${series(free)}.`);
  return lines;
}
