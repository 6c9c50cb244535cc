export interface Random {
  /** A whole number from 0 to `n - 1`, each equally likely. */
  below(n: number): number;
}

/** Makes unbiased draws from a source of 32-bit words, by rejecting the words that would wrap. */
export function fromWords(next: () => number): Random {
  return {
    below(n) {
      const limit = 2 ** 32 - (2 ** 32 % n);
      let word = next();
      while (word >= limit) word = next();
      return word % n;
    },
  };
}

/** A fast, predictable generator (Mulberry32) for search and tests. It never deals a real game. */
export function quickRandom(seed: number): Random {
  let state = seed | 0;
  return {
    below(n) {
      state = (state + 0x6d2b79f5) | 0;
      let mix = Math.imul(state ^ (state >>> 15), state | 1);
      mix ^= mix + Math.imul(mix ^ (mix >>> 7), mix | 61);
      return Math.floor((((mix ^ (mix >>> 14)) >>> 0) / 2 ** 32) * n);
    },
  };
}

/** Shuffles in place. */
export function shuffle<T>(items: T[], random: Random): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    const item = items[i]!;
    items[i] = items[j]!;
    items[j] = item;
  }
  return items;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.below(items.length)]!;
}

/**
 * Gives each of `pool.length` slots one item at random, such that `fits(slot, item)` always holds.
 * Some such arrangement must exist, as the true one does in a redeal. `pool` is shuffled in place and returned.
 */
export function arrange<T>(pool: T[], fits: (slot: number, item: T) => boolean, random: Random): T[] {
  shuffle(pool, random);
  // Mends a slot by a chain of swaps that leaves every other sound slot sound.
  const mend = (slot: number, seen: Set<number>): boolean => {
    seen.add(slot);
    const offset = random.below(pool.length);
    for (let step = 0; step < pool.length; step++) {
      const other = (offset + step) % pool.length;
      if (seen.has(other) || !fits(slot, pool[other]!)) continue;
      const taken = pool[other]!;
      const wasSound = fits(other, taken);
      pool[other] = pool[slot]!;
      pool[slot] = taken;
      if (!wasSound || fits(other, pool[other]!) || mend(other, seen)) return true;
      pool[slot] = pool[other]!;
      pool[other] = taken;
    }
    return false;
  };
  for (let slot = 0; slot < pool.length; slot++) {
    if (!fits(slot, pool[slot]!) && !mend(slot, new Set())) throw new Error("No arrangement fits");
  }
  return pool;
}
