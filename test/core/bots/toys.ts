// Games small enough that the right move is known.

/** Each seat seals one of its `choices`, and all open together. `winners` reads the picks. */
export function sealedGame(choices: string[][], winners: (picks: string[]) => number[], sides: string[] = []) {
  const waitingFor = (picks) => [...picks.keys()].filter((seat) => picks[seat] === null);
  return {
    name: "Seals",
    sides,
    setup: () => choices.map(() => null),
    waitingFor,
    legal: (_, seat) => choices[seat].map((type) => ({ type })),
    play(picks, seat, { type }) {
      picks[seat] = type;
    },
    result(picks) {
      if (waitingFor(picks).length > 0) return null;
      const won = winners(picks);
      return { winners: won, scores: picks.map((_, seat) => Number(won.includes(seat))) };
    },
    redeal(picks, viewer, random) {
      for (const [seat, own] of choices.entries()) {
        if (seat !== viewer && picks[seat] !== null) picks[seat] = own[random.below(own.length)];
      }
    },
  };
}

/** A game in the open, written as a tree: `{ seat, moves: { name: subtree } }`, with a list of winners at each leaf. */
export function openGame(players: number, tree) {
  const at = (path) => path.reduce((node, type) => node.moves[type], tree);
  return {
    setup: () => [],
    waitingFor: (path) => (at(path).moves ? [at(path).seat] : []),
    legal: (path) => Object.keys(at(path).moves).map((type) => ({ type })),
    play(path, _, { type }) {
      path.push(type);
    },
    result: (path) => ({
      winners: at(path),
      scores: Array.from({ length: players }, (_, seat) => Number(at(path).includes(seat))),
    }),
    redeal() {},
    tactics: { isPublic: () => true },
  };
}
