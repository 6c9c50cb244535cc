import type { Random } from "../../random.ts";
import type { Outcome, Tell } from "../../rules.ts";
import { act, actions } from "./actions.ts";
import { deals, deliver, gatherGifts, nextRecipient, pairOf } from "./bushido.ts";
import { CARD_NAMES, CARDS, type Card, type CardName, type Discipline, nameOf, without } from "./cards.ts";
import { clanOf, members } from "./clans.ts";
import { disciplineOf, dominantClan } from "./deadlock.ts";
import { STRONGHOLDS_TO_WIN } from "./map.ts";
import * as narrate from "./narration.ts";
import {
  type Action,
  type Deal,
  draw,
  HAND_SIZE,
  LAST_ROUND,
  type Move,
  type State,
  strongholdsOf,
  type Task,
} from "./state.ts";

const REVEALS_KEPT = 5;

export const DAIMYO_TASKS: Readonly<Record<Discipline, readonly Action["type"][]>> = {
  war: ["war"],
  diplomacy: ["appoint", "remove"],
  recruitment: ["recruit"],
};

export const EFFECT_TASKS: Readonly<Partial<Record<CardName, Task["type"]>>> = {
  advance: "war",
  tribute: "tribute",
  sabotage: "remove",
  levy: "levy",
};

const CARD_MOVES = {
  play: CARD_NAMES.map((card): Move => ({ type: "play", card })),
  give: CARD_NAMES.map((card): Move => ({ type: "give", card })),
};

/** A move for each different card of a sorted hand. */
export function cardMoves(type: "play" | "give", hand: readonly Card[]): Move[] {
  const moves: Move[] = [];
  for (let i = 0; i < hand.length; i++) if (i === 0 || hand[i] !== hand[i - 1]) moves.push(CARD_MOVES[type][hand[i]!]!);
  return moves;
}

export function waitingFor(state: State): number[] {
  const { phase, players } = state;
  if (phase === "over") return [];
  if (phase === "found" || phase === "act") return [state.tasks[0]!.seat];
  const seats: number[] = [];
  for (let seat = 0; seat < players.length; seat++) {
    const waited =
      phase === "deal"
        ? state.clans[clanOf(seat)]!.daimyo === seat && nextRecipient(state, clanOf(seat)) !== null
        : players[seat]!.sealed === null;
    if (waited) seats.push(seat);
  }
  return seats;
}

export function legal(state: State, seat: number): Move[] {
  const { phase, players } = state;
  if (phase === "vote") return members(players.length, clanOf(seat)).map((each) => ({ type: "vote", seat: each }));
  if (phase === "play" || phase === "give") return cardMoves(phase, players[seat]!.hand);
  return phase === "deal" ? deals(state, seat) : actions(state, seat, state.tasks[0]!.type as Action["type"]);
}

export function play(state: State, seat: number, move: Move, random: Random, tell?: Tell): Outcome {
  switch (move.type) {
    case "vote":
    case "play":
    case "give":
      state.players[seat]!.sealed = move.type === "vote" ? move.seat : CARDS.get(move.card)!;
      if (tell) narrate.seal(state, seat, tell);
      if (state.players.some(({ sealed }) => sealed === null)) return "sealed";
      if (move.type === "vote") elect(state, random, tell);
      else if (move.type === "play") reveal(state, tell);
      else openBushido(state, random, tell);
      return "ends";
    case "deal":
      return deal(state, seat, move, tell);
    default:
      return carryOut(state, seat, move, tell);
  }
}

function elect(state: State, random: Random, tell?: Tell): void {
  const votes = state.players.map(({ sealed }) => sealed!);
  const tally = (seat: number): number => votes.filter((vote) => vote === seat).length;
  state.votes = votes;
  state.clans.forEach((clan, index) => {
    clan.daimyo = members(votes.length, index).reduce((best, seat) => (tally(seat) > tally(best) ? seat : best));
  });
  for (const player of state.players) {
    player.sealed = null;
    player.hand = draw(state.deck, HAND_SIZE, random);
  }
  const first = random.below(2);
  state.tasks = [first, 1 - first].map((clan) => ({ seat: state.clans[clan]!.daimyo!, type: "found" }));
  state.phase = "found";
  if (tell) narrate.election(state, tell);
}

function reveal(state: State, tell?: Tell): void {
  const cards = state.players.map(({ sealed }) => sealed!);
  for (const player of state.players) {
    player.hand = without(player.hand, player.sealed!);
    player.known = without(player.known, player.sealed!);
    player.dealt = [];
    player.sealed = null;
  }
  const daimyo = state.clans.map((clan) => clan.daimyo!);
  const disciplines = daimyo.map((seat) => disciplineOf(cards, seat));
  const dominant = dominantClan(disciplines[0]!, disciplines[1]!);
  const latest = { round: state.round, cards, daimyo, disciplines, dominant };
  state.reveals = [latest, ...state.reveals.slice(0, REVEALS_KEPT - 1)];
  state.deeds = [];
  state.tasks = dominant === null ? [] : agenda(cards, daimyo[dominant]!, disciplines[dominant]!);
  state.phase = "act";
  if (tell) narrate.reveal(latest, tell);
  proceed(state, tell);
}

/** The Daimyo's action, then the effects of the other members' cards in seat order. */
function agenda(cards: readonly Card[], daimyo: number, discipline: Discipline): Task[] {
  const tasks = DAIMYO_TASKS[discipline].map((type): Task => ({ seat: daimyo, type }));
  for (let seat = clanOf(daimyo); seat < cards.length; seat += 2) {
    const type = EFFECT_TASKS[nameOf(cards[seat]!)];
    if (type && seat !== daimyo) tasks.push({ seat, type });
  }
  return tasks;
}

function carryOut(state: State, seat: number, action: Action, tell?: Tell): Outcome {
  if (tell) narrate.action(state, seat, action, tell);
  act(state, seat, action);
  state.deeds = [...state.deeds, { seat, action }];
  state.tasks = state.tasks.slice(1);
  if (strongholdsOf(state, clanOf(seat)).length >= STRONGHOLDS_TO_WIN) finish(state, tell);
  else proceed(state, tell);
  return state.tasks[0]?.seat === seat ? "continues" : "ends";
}

/** Goes on to the next task that needs a decision, or else to the next phase. */
function proceed(state: State, tell?: Tell): void {
  for (; state.tasks.length > 0; state.tasks = state.tasks.slice(1)) {
    const task = state.tasks[0]!;
    if (task.type === "tribute") state.clans[clanOf(task.seat)]!.bonus++;
    else if (actions(state, task.seat, task.type).length > 0) return;
    if (tell) narrate.undecided(state, task, tell);
  }
  if (state.phase === "found") state.phase = "play";
  // Cards dealt in the last round would never be played.
  else if (state.round === LAST_ROUND) finish(state, tell);
  else state.phase = "give";
}

function finish(state: State, tell?: Tell): void {
  state.phase = "over";
  state.tasks = [];
  if (tell) narrate.end(state, tell);
}

function openBushido(state: State, random: Random, tell?: Tell): void {
  gatherGifts(state, random);
  state.phase = "deal";
  if (tell) narrate.bushido(state, tell);
}

function deal(state: State, seat: number, move: Deal, tell?: Tell): Outcome {
  state.players[move.to]!.parcel = pairOf(move);
  if (tell) narrate.parcel(state, seat, move.to, tell);
  if (state.players.some(({ parcel }) => parcel.length === 0)) return "sealed";
  deliver(state);
  state.round++;
  state.phase = "play";
  if (tell) narrate.delivery(state, tell);
  return "ends";
}
