// Four-player GALO with all powers, written in the manner of boardgame.io's tutorial. It shares no code with ours.
import { peer } from "./install.ts";

const { INVALID_MOVE } = peer("boardgame.io/core");

const COLOURS = ["blue", "yellow"];
const RANKS = ["whitehole", "moon", "3", "4", "5", "6", "7", "8", "9", "10", "sun", "blackhole"];
const STARS = { 4: 2, 6: 1, 8: 2, 9: 1 };
const VOLCANOES = { 3: 1, 5: 3, 7: 1, 10: 1 };
const TRICKS = 6;

const strength = (card) => RANKS.indexOf(card.rank);
const stars = (card) => STARS[card.rank] ?? 0;

function deal(random) {
  const decks = COLOURS.map((colour) => random.Shuffle(RANKS.map((rank) => ({ colour, rank }))));
  const hands = [0, 1, 2, 3].map(() => ({
    hand: decks.map((deck) => deck.pop()),
    stacks: decks.map((deck) => deck.splice(0, 2)),
  }));
  return { hands, leader: random.Die(4) - 1 };
}

function meeting(choices, escapes, worth) {
  const most = Math.max(...choices.map(({ card }) => worth(card)));
  return choices.filter(({ card }) => escapes.includes(card.rank) || worth(card) === most);
}

export function legalPlays(G, playerID) {
  const { hand, stacks } = G.players[playerID];
  const all = [
    ...hand.map((card) => ({ card, from: "hand" })),
    ...stacks.flatMap((stack, from) => (stack.length > 0 ? [{ card: stack.at(-1), from }] : [])),
  ];
  if (G.trick.length === 0) return all;
  const following = all.filter(({ card }) => card.colour === G.trick[0].card.colour);
  if (G.trick.some(({ card }) => card.rank === "blackhole")) return meeting(following, ["whitehole"], strength);
  if (G.trick.some(({ card }) => card.rank === "sun")) return meeting(following, ["moon", "blackhole"], stars);
  return following;
}

function trickWinner(trick) {
  const top = trick.reduce((best, play) => (strength(play.card) > strength(best.card) ? play : best));
  const upset = { blackhole: "whitehole", sun: "moon" }[top.card.rank];
  return (trick.find(({ card }) => card.rank === upset) ?? top).playerID;
}

function playCard({ G, playerID, events }, colour, rank) {
  const play = legalPlays(G, playerID).find(({ card }) => card.colour === colour && card.rank === rank);
  if (!play) return INVALID_MOVE;
  const player = G.players[playerID];
  if (play.from === "hand") player.hand.splice(player.hand.indexOf(play.card), 1);
  else player.stacks[play.from].pop();
  G.trick.push({ playerID, card: { colour, rank } });
  if (G.trick.length < 4) {
    events.endTurn();
    return;
  }
  const next = trickWinner(G.trick);
  G.players[next].score += G.trick.reduce((sum, { card }) => sum + stars(card) - (VOLCANOES[card.rank] ?? 0), 1);
  G.players[next].lastWon = ++G.tricksPlayed;
  G.trick = [];
  events.endTurn({ next });
}

export const peerGalo = {
  name: "galo",
  minPlayers: 4,
  maxPlayers: 4,
  disableUndo: true,

  setup: ({ random }, setupData) => {
    const { hands, leader } = setupData ?? deal(random);
    return { players: hands.map((cards) => ({ ...cards, score: 0, lastWon: 0 })), leader, trick: [], tricksPlayed: 0 };
  },

  // The move turns up a hidden card, so the client cannot work it out ahead of the server.
  moves: { playCard: { move: playCard, client: false } },

  turn: { order: { first: ({ G }) => G.leader, next: ({ ctx }) => (ctx.playOrderPos + 1) % ctx.numPlayers } },

  endIf: ({ G }) => {
    if (G.tricksPlayed < TRICKS) return;
    const [best] = G.players.toSorted((a, b) => b.score - a.score || b.lastWon - a.lastWon);
    return { winner: String(G.players.indexOf(best)) };
  },

  playerView: ({ G, playerID }) => ({
    ...G,
    players: G.players.map((player, seat) => ({
      ...player,
      hand: String(seat) === playerID ? player.hand : player.hand.map(({ colour }) => ({ colour })),
      stacks: player.stacks.map((stack) => (stack.length === 2 ? [{ colour: stack[0].colour }, stack[1]] : stack)),
    })),
  }),

  ai: {
    enumerate: (G, ctx) =>
      legalPlays(G, ctx.currentPlayer).map(({ card }) => ({ move: "playCard", args: [card.colour, card.rank] })),
  },
};
