import { capital, count, series, who } from "../../prose.ts";
import { COLOURS, FACES, faceOf, title } from "./cards.ts";
import { MOON_NAMES, siteName } from "./moons.ts";
import { type Move, placementOf } from "./moves.ts";
import { errand, spellCount, spellGoods, spellOre, spellSeats, spellTeams } from "./narration.ts";
import { NUMBERS } from "./numbers.ts";
import { openOffer } from "./position.ts";
import type { Team, View } from "./view.ts";
import { yieldOfMove } from "./yields.ts";

export function prompt({ seat, position }: View): string {
  const offerer = openOffer(position, seat!);
  const worker = `worker ${NUMBERS.workers + 1 - position.workers[seat!]!} of ${NUMBERS.workers}`;
  if (offerer !== null)
    return `Place ${worker}: play a card, take up ${who(offerer)}’s offer to switch teams, or pass.`;
  return `Place ${worker}: play a card${position.switchers.length === 0 ? ", offer to switch teams," : ""} or pass.`;
}

export function label(move: Move): string {
  if ("card" in move) return `${capital(errand(placementOf(0, move)))}: ${title(faceOf(move.card))}`;
  if (move.type === "join") return `Team up with ${who(move.seat)}`;
  return move.type === "offer" ? "Offer to switch teams" : "Pass for the rest of the turn";
}

function teamOf({ lineups }: View, seat: number, pairing: number): Team {
  return lineups.find((each) => each.pairing === pairing)!.teams.find(({ seats }) => seats.includes(seat))!;
}

function partnership(view: View, other: number): string {
  const seat = view.seat!;
  const team = teamOf(view, seat, seat ^ other);
  const earns = count(team.earns[team.seats.indexOf(seat)]!, "point");
  return `With ${who(other)} you would count ${spellCount(team.count)}, and score ${earns} a turn.`;
}

export function preview(view: View, move: Move): string {
  const seat = view.seat!;
  const { position } = view;
  if ("card" in move) {
    const { colour } = faceOf(move.card);
    const acc = teamOf(view, seat, view.lineups[0]!.pairing).count[colour]! + 1;
    const { detail } = yieldOfMove(position, seat, move);
    return `Your team’s ${COLOURS[colour]} count becomes ${acc}. As things stand, this would ${detail}.`;
  }
  if (move.type === "join") {
    const stays = (seat ^ move.seat) === position.pairing ? "This keeps the teams as they are. " : "";
    return stays + partnership(view, move.seat);
  }
  if (move.type === "pass")
    return `You would leave ${count(position.workers[seat]!, "worker")} idle, and keep your cards.`;
  const able = position.workers.flatMap((left, other) => (left > 0 && other !== seat ? [other] : []));
  if (able.length === 0) return "Nobody has a worker left to join you, so this worker would be wasted.";
  return `The first to join becomes your teammate. ${able.map((other) => partnership(view, other)).join(" ")}`;
}

function holdings({ position, hands, toPlay }: View, seat: number): string {
  const { points, credits, supplies, weapons, ore, technology } = position.corporations[seat]!;
  const { size, cards } = hands[seat]!;
  const goods = series([
    count(points, "point"),
    count(credits, "credit"),
    spellGoods("supplies", supplies),
    spellGoods("weapons", weapons),
    ...spellOre(ore),
    ...(technology ? [spellGoods("technology", 1)] : []),
  ]);
  if (toPlay === null) return `${goods}.`;
  const hand = cards ? series(cards.map((card) => title(faceOf(card)))) : count(size, "card");
  return `${goods}, with ${count(position.workers[seat]!, "worker")} to place. In hand: ${hand}.`;
}

function describeMoons({ position }: View): string[] {
  return position.colonies.map((sites, moon) => {
    const held = sites.map(({ owner, defence }, site) => `${siteName(moon, site)} (${who(owner)}, defence ${defence})`);
    return `${MOON_NAMES[moon]} has ${series([...held, count(NUMBERS.sites - sites.length, "free site")])}.`;
  });
}

function describeTurn({ position, lineups, yields }: View): string[] {
  const [offerer, joiner] = position.switchers;
  const counts = ({ teams }: View["lineups"][number], verb: string): string =>
    teams.map(({ seats, count }) => `${spellSeats(seats)} ${verb} ${spellCount(count)}`).join("; ");
  const lines = [`${counts(lineups[0]!, "count")}.`];
  if (joiner !== undefined) lines.push(`${spellSeats(position.switchers)} have teamed up on Switch Teams.`);
  else {
    if (offerer !== undefined) lines.push(`${who(offerer)} has offered to switch teams.`);
    for (const lineup of lineups.slice(1)) lines.push(`After a switch, ${counts(lineup, "would count")}.`);
  }
  for (const [index, placement] of position.placements.entries()) {
    const sent = `${who(placement.seat)} has played a ${title(FACES[placement.card]!)} to ${errand(placement)}`;
    lines.push(`${sent}; as things stand it would ${yields[index]!.detail}.`);
  }
  return lines;
}

export function describe(view: View): string[] {
  const { seat, toPlay, position } = view;
  const progress = toPlay === null ? "The game is over" : `Turn ${view.turn} of ${view.lastTurn}`;
  return [
    ...(seat === null ? [] : [`You have ${holdings(view, seat)}`]),
    `${progress}: ${spellTeams(position.pairing)}.`,
    ...view.hands.flatMap((_, other) => (other === seat ? [] : `${who(other)} has ${holdings(view, other)}`)),
    ...describeMoons(view),
    ...(toPlay === null ? [] : describeTurn(view)),
  ];
}
