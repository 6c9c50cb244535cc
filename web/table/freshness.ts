import { same } from "../../core/json.ts";
import type { Game } from "../../functions/api/schemas/game.ts";

/** The later of two answers about a game. While a decision stands its `legal` is kept, and with it a half-made choice. */
export function newer(shown: Game | undefined, arrived: Game): Game {
  if (!shown) return arrived;
  if (arrived.seq <= shown.seq) return shown;
  const stands = arrived.decision === shown.decision && same(shown.legal, arrived.legal);
  return stands ? { ...arrived, legal: shown.legal } : arrived;
}

export function botsAreThinking({ waitingFor, seats }: Game): boolean {
  return waitingFor.some((seat) => seats[seat]!.kind === "bot" || seats[seat]!.standIn);
}

/** Milliseconds until the next look, given how many have found nothing new. */
export function pollDelay(game: Game | undefined, polls: number): number {
  const [first, growth, longest] = !game
    ? [2000, 2, 30_000]
    : game.status === "finished" || game.status === "cancelled"
      ? [10_000, 2, 300_000]
      : botsAreThinking(game) || game.forced
        ? [300, 1.25, 30_000]
        : game.legal.length > 0 && game.waitingFor.length === 1
          ? [2000, 1.6, 60_000]
          : [700, 1.3, 30_000];
  return Math.min(first * growth ** polls, longest);
}
