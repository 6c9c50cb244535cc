import { pick, type Random, shuffle } from "../../random.ts";
import { inventTrail, Lottery, type Sketch } from "./alibi.ts";
import type { Area } from "./atlas.ts";
import { ACTION_CARDS, type Card, cashOf, isHeld, jumpOf, take } from "./cards.ts";
import { glimpsesOf } from "./clues.ts";
import { type Evidence, evidenceOn } from "./evidence.ts";
import { distances, NAMED, NOWHERE, PRICES } from "./map.ts";
import { wasJailed } from "./round.ts";
import {
  BOOTLEGGERS,
  BRIBE,
  bootlegger,
  drawnCard,
  FRESH_START,
  isBootlegger,
  type Leg,
  MISSIONS,
  POLICE,
  STARTING_MONEY,
  type State,
  SUPPLY_CARDS,
  stopsOf,
} from "./state.ts";
import { pathOf, visit } from "./trail.ts";

const isQuiet = (card: Card): boolean => card !== "back" && !jumpOf(card);

/**
 * Invents the hidden bootleggers afresh: first a trail, then cards that explain it, a mission that suits it, and the
 * money that all this leaves. Lenders are secret, so a purchase or bribe that the money would not cover empties it.
 */
export function redeal(state: State, viewer: number | null, random: Random): void {
  if (state.phase === "over") return;
  const known = { ...state, glimpses: glimpsesOf(state, viewer) };
  const own = viewer !== null && isBootlegger(viewer) ? bootlegger(state, viewer) : null;
  const seen = own ? [...own.held, ...own.spent, drawnCard(own) ?? []].flat() : [];
  const deck = [...ACTION_CARDS];
  for (const card of seen) take(deck, card);
  shuffle(deck, random);

  const gone = seen.map(jumpOf);
  const hidden = BOOTLEGGERS.filter((seat) => seat !== viewer).map((seat) => {
    const rounds = evidenceOn(known, seat);
    const trail = inventTrail(rounds, gone, random);
    const cards = neededCards(state, seat, rounds, trail);
    for (const card of cards) if (card && jumpOf(card)) gone.push(jumpOf(card));
    return { seat, rounds, trail, cards, isFromDeck: sinceShuffle(trail, bootlegger(state, seat).draws) };
  });
  // The cards that trails need are set aside first, so that no free choice takes them.
  const reserved = hidden.map(({ cards, isFromDeck }) =>
    cards.filter((card, index): card is Card => !!card && isFromDeck(index) && take(deck, card)),
  );
  hidden.forEach((story, index) => {
    retell(state, story, viewer, { deck, reserved: reserved[index]! }, random);
  });
  state.deck = shuffle(deck, random);
  dealMissions(state, viewer, random);
  for (const { seat } of hidden) catchUp(state, seat);
}

interface Story {
  seat: number;
  rounds: readonly Evidence[];
  trail: readonly (Sketch | null)[];
  /** By round: the card that must have been drawn, where one must. */
  cards: readonly (Card | null)[];
  /** Whether a round's card was drawn since the deck was last shuffled. */
  isFromDeck(index: number): boolean;
}

function sinceShuffle(trail: readonly (Sketch | null)[], draws: number): Story["isFromDeck"] {
  let first = trail.length;
  for (let left = draws; left > 0; ) if (trail[--first]) left--;
  return (index) => index >= first;
}

/** The raids on a bootlegger's areas, in order, and whether each met an informant. */
function raidsOn({ clues, venues }: State, seat: number): { round: number; warned: boolean }[] {
  return clues
    .filter(([, raider, , area]) => !isBootlegger(raider) && venues.some((v) => v.area === area && v.supplier === seat))
    .map(([round, , kind]) => ({ round, warned: kind === "warned" }));
}

function neededCards(state: State, seat: number, rounds: Story["rounds"], trail: Story["trail"]): (Card | null)[] {
  const cards = trail.map((sketch, index): Card | null => {
    if (rounds[index]!.witnessed) return "show";
    return sketch?.by === "jump" ? `go-${sketch.end}` : (sketch?.by ?? null);
  });
  const drawnBy = (round: number, card: Card): void => {
    const free = cards.findLastIndex((other, index) => index < round && !other && trail[index]);
    if (free >= 0) cards[free] = card;
  };
  for (const { round, warned } of raidsOn(state, seat)) if (warned) drawnBy(round, "informant");
  for (const [round, whom, kind] of state.clues) if (whom === seat && kind === "tip") drawnBy(round - 1, "tip");
  return cards;
}

/** Lives a story through, round by round, to find the bootlegger's legs, cards and money. */
function retell(
  state: State,
  { seat, rounds, trail, cards, isFromDeck }: Story,
  viewer: number | null,
  { deck, reserved }: { deck: Card[]; reserved: Card[] },
  random: Random,
): void {
  const runner = bootlegger(state, seat);
  const raids = raidsOn(state, seat);
  const lastFight = raids.findLast(({ warned }) => !warned)?.round ?? 0;
  const others = POLICE.filter((each) => each !== viewer);
  const drawFrom = (fits: (card: Card) => boolean): Card => deck.splice(Math.max(0, deck.findIndex(fits)), 1)[0]!;
  const held: Card[] = [];
  const spent: Card[] = [];
  const use = (card: Card, index: number): boolean => {
    const had = take(held, card);
    if (had && isFromDeck(index)) spent.push(card);
    return had;
  };
  let money = STARTING_MONEY;
  const earn = (sum: number): void => {
    money = Math.max(0, money + sum);
  };
  let isShuffled = false;
  // Held cards stay out of a reshuffle, so from then on they must be cards that the deck can spare.
  const reshuffle = (): void => {
    if (!isShuffled) held.push(...held.splice(0).filter((card) => take(deck, card)));
    isShuffled = true;
  };

  runner.legs = trail.map((sketch, index): Leg | null => {
    if (isFromDeck(index)) reshuffle();
    if (!sketch) return null;
    const { tips, trades, witnessed, complete } = rounds[index]!;
    for (let tip = 0; tip < tips; tip++) use("tip", index);
    for (const area of trades) earn(NAMED.includes(area) ? PRICES[area]! : -PRICES[area]!);
    const fits = (card: Card): boolean => !complete || (isQuiet(card) && (card !== "informant" || index >= lastFight));
    const needed = cards[index];
    let drawn = needed ?? pick(ACTION_CARDS, random);
    // A card from before the reshuffle is back in the deck, unless it is still held.
    if (!isShuffled && complete) drawn = needed ?? (fits(drawn) ? drawn : "extra");
    else if (!needed || !take(reserved, needed)) drawn = drawFrom(needed ? (card) => !isHeld(card) : fits);
    if (!complete) return [sketch.route, drawn, NOWHERE];

    const card = needed ?? (fits(drawn) ? drawn : "extra");
    if (isHeld(drawn) && drawn === card) held.push(drawn);
    else if (isShuffled) spent.push(drawn);
    earn(cashOf(card));
    for (const { round, warned } of raids) if (warned && round === index + 1) use("informant", index);
    if (wasJailed(state, seat, index + 1)) money = Math.max(FRESH_START, use("stash", index) ? money : 0);
    else if (state.clues.some(([round, whom, kind]) => round === index + 1 && whom === seat && kind === "bribed"))
      earn(-BRIBE);
    if (card === "show") return [sketch.route, card, witnessed ? viewer! : pick(others, random)];
    return [sketch.route, card, sketch.by ? sketch.end : NOWHERE];
  });
  reshuffle();
  const isJailed = trail.at(-1) === null || wasJailed(state, seat, state.round);
  if (!isJailed) runner.at = trail.at(-1)?.end ?? pick(NAMED, random);
  Object.assign(runner, { money, held, spent, trades: state.missions[runner.mission]!.announced });
}

/** The areas that a bootlegger has stood on since their last announced trade, and those in rounds that are over. */
function sinceLastTrade(state: State, seat: number): { from: Area; passed: Area[] } {
  const { legs, at } = bootlegger(state, seat);
  const [round, , , area] = state.clues.findLast(
    ([, whom, kind]) => whom === seat && (kind === "bought" || kind === "sold" || kind === "jailed"),
  ) ?? [0, seat, "", legs[0]?.[0][0] ?? at];
  const [first = [], ...rest] = legs
    .slice(Math.max(0, round - 1), state.patrols.length)
    .map((leg) => (leg ? pathOf(leg) : []));
  return { from: area, passed: [...first.slice(first.indexOf(area)), ...rest.flat()] };
}

function dealMissions(state: State, viewer: number | null, random: Random): void {
  const isKnown = (mission: number, stop: number): boolean => {
    const drawn = mission < MISSIONS ? state.missions[mission] : undefined;
    return !!drawn && (drawn.seat === viewer || drawn.announced > stop);
  };
  const supplies = state.supplies.map((area, slot) => (isKnown(slot, 0) ? area : NOWHERE));
  const destinations = state.destinations.map((area, slot) =>
    slot < 2 * MISSIONS && isKnown(slot % MISSIONS, slot < MISSIONS ? 1 : 2) ? area : NOWHERE,
  );
  const piles = [
    { slots: supplies, unseen: SUPPLY_CARDS.slice() },
    { slots: destinations, unseen: NAMED.slice() },
  ] as const;
  for (const { slots, unseen } of piles) for (const area of slots) take(unseen, area);

  for (const seat of BOOTLEGGERS) {
    const { mission, trades, at } = bootlegger(state, seat);
    if (seat === viewer || trades === 3) continue;
    const { slots, unseen } = piles[trades === 0 ? 0 : 1];
    const { from, passed } = sinceLastTrade(state, seat);
    const goals = new Lottery<Area>();
    // The goal is likelier the more the trail has closed on it, and is not one that was passed without a trade.
    for (const area of unseen)
      goals.add(area, passed.includes(area) ? 1e-15 : 2 ** (distances(from)[area]! - distances(at)[area]!));
    const goal = goals.draw(random)!;
    slots[trades === 2 ? mission + MISSIONS : mission] = goal;
    take(unseen, goal);
  }
  const [dealtSupplies, dealtDestinations] = piles.map(({ slots, unseen }) => {
    shuffle(unseen, random);
    return slots.map((area) => area || unseen.pop()!);
  });
  state.supplies = dealtSupplies!;
  state.destinations = dealtDestinations!;
}

/** Makes the trades of a turn whose round has not ended, which nobody else knows of yet. */
function catchUp(state: State, seat: number): void {
  const runner = bootlegger(state, seat);
  const leg = runner.legs[state.patrols.length];
  if (leg) for (const area of pathOf(leg)) visit(runner, stopsOf(state, runner.mission), area);
}
