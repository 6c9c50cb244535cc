// Four-player GALO in Turnpost and in boardgame.io, side by side.
import assert from "node:assert/strict";
import { PLAYOUTS } from "../../core/bots/levels.ts";
import { columns } from "../../core/bots/report.ts";
import { search } from "../../core/bots/search.ts";
import { quantile } from "../../core/bots/tally.ts";
import { CARD_NAMES } from "../../core/games/galo/cards.ts";
import { galo } from "../../core/games/galo/rules.ts";
import { clone, same } from "../../core/json.ts";
import { pick, quickRandom } from "../../core/random.ts";
import { defaultOptions } from "../../core/rules.ts";
import { perSecond } from "./measure/cpu.ts";
import { peerGalo } from "./peer/galo.ts";
import { peer } from "./peer/install.ts";

const TARGET = 30;
const ROUNDS = 5;
const ROUND_MILLISECONDS = 500;

// Outside production, the peer checks after every move that its state can be serialised.
process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = peer("boardgame.io/internal");
const { MCTSBot } = peer("boardgame.io/ai");

const game = ProcessGameConfig(peerGalo);
const reducer = CreateGameReducer({ game });
const options = defaultOptions(galo);
const random = quickRandom(1);

const ourStart = () => galo.setup(4, options, random);
const peerStart = (setupData?) => InitializeGame({ game, numPlayers: 4, setupData });
const peerChoices = ({ G, ctx }) => peerGalo.ai.enumerate(G, ctx).map(({ args }) => args);
const peerPlay = (state, args) =>
  reducer(state, { type: "MAKE_MOVE", payload: { type: "playCard", args, playerID: state.ctx.currentPlayer } });

/** The comparison means something only if both play the same game. */
function checkAgreement(deals: number) {
  const asPeers = (card) => {
    const [colour, rank] = CARD_NAMES[card].split("-");
    return { colour, rank };
  };
  for (let deal = 0; deal < deals; deal++) {
    const ours = ourStart();
    const hands = ours.players.map(({ hand, stacks }) => ({
      hand: hand.flat().map(asPeers),
      stacks: stacks.map((cards) => cards.map(asPeers)),
    }));
    let theirs = peerStart({ hands, leader: ours.leader });
    while (!theirs.ctx.gameover) {
      const seat = Number(theirs.ctx.currentPlayer);
      assert.deepEqual(galo.waitingFor(ours), [seat]);
      const legal = galo.legal(ours, seat);
      const cards = peerChoices(theirs).map((args) => args.join("-"));
      assert.deepEqual(cards.sort(), legal.map(({ card }) => card).sort());
      const move = pick(legal, random);
      galo.play(ours, seat, move, random);
      theirs = peerPlay(theirs, move.card.split("-"));
    }
    const scores = theirs.G.players.map(({ score }) => score);
    // The peer's game names one winner, where ours lets players who won no trick share.
    assert.ok(galo.result(ours).winners.includes(Number(theirs.ctx.gameover.winner)));
    assert.deepEqual(galo.result(ours).scores, scores);
  }
}

/** Deals and plays a hundred random games. `apply` makes a move and returns the next state. */
function ourMoves(apply) {
  let moves = 0;
  for (let deal = 0; deal < 100; deal++) {
    let state = ourStart();
    for (let [seat] = galo.waitingFor(state); seat !== undefined; [seat] = galo.waitingFor(state), moves++) {
      state = apply(state, seat, pick(galo.legal(state, seat), random));
    }
  }
  return moves;
}

function inPlace(state, seat, move) {
  galo.play(state, seat, move, random);
  return state;
}

/** What the peer's reducer also does: it refuses an illegal move, and leaves the old state as it was. */
function checked(state, seat, move) {
  assert.ok(galo.legal(state, seat).some((each) => same(each, move)));
  return inPlace((galo.copy ?? clone)(state), seat, move);
}

function peerMoves() {
  let moves = 0;
  for (let state = peerStart(); !state.ctx.gameover; moves++) state = peerPlay(state, pick(peerChoices(state), random));
  return moves;
}

// Both bots think about the first lead, so every playout is a whole game of 24 moves.
function ourPlayouts() {
  const state = ourStart();
  return search(galo, state, state.leader, PLAYOUTS.normal, random).playouts;
}

async function peerPlayouts() {
  const state = peerStart();
  const bot = new MCTSBot({ game, enumerate: peerGalo.ai.enumerate, iterations: PLAYOUTS.normal, seed: 1 });
  const { metadata } = await bot.play(state, state.ctx.currentPlayer);
  return metadata.visits;
}

/** The median rate of each. They take turns, so that a busy machine slows all alike, after a round to warm up. */
async function race(...works) {
  const rates = works.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, work] of works.entries()) rates[index].push(await perSecond(work, ROUND_MILLISECONDS));
  }
  return rates.map((each) => quantile(each.slice(1), 0.5));
}

function row(name: string, ours: number, theirs: number) {
  const figures = [ours, theirs].map((rate) => Math.round(rate).toLocaleString("en"));
  return [name, ...figures, (ours / theirs).toFixed(1), `${TARGET}, ${ours >= TARGET * theirs ? "met" : "MISSED"}`];
}

export default async function engine() {
  checkAgreement(100);
  const [copying, mutating, reducing] = await race(
    () => ourMoves(checked),
    () => ourMoves(inPlace),
    peerMoves,
  );
  const [ours, theirs] = await race(ourPlayouts, peerPlayouts);
  console.log(
    columns([
      ["For each second of CPU", "Turnpost", "boardgame.io", "Times", "Target"],
      row("Moves, checked and made on a copy", copying, reducing),
      row("Moves, made in place as in search", mutating, reducing),
      row("Playouts of a whole game by the bot", ours, theirs),
    ]),
  );
}
