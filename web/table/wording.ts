import { named, series } from "../../core/prose.ts";
import { isDraw, type Result } from "../../core/rules.ts";
import { duration, SECOND } from "../../core/time.ts";
import type { Game } from "../../functions/api/schemas/game.ts";
import { botsAreThinking } from "./freshness.ts";

export const ENDINGS: Readonly<Record<NonNullable<Game["ending"]>, string>> = {
  cancelled: "The host cancelled the game.",
  expired: "Its seats were not filled within a month, so the table was closed.",
  abandoned: "The game ended because no person was left playing.",
  admin: "An admin ended the game.",
};

export function pace({ turnSeconds }: Game): string {
  return turnSeconds === null ? "No clock" : `${duration(turnSeconds * SECOND)} a turn`;
}

export function verdict(result: Result, seat: number | null, names: readonly string[]): string {
  const { winners } = result;
  if (winners.length === 0 || isDraw(result)) return "It is a draw";
  const others = winners.filter((winner) => winner !== seat).map((winner) => names[winner]!);
  return `${series(others.length < winners.length ? ["You", ...others] : others)} won`;
}

/** What to do now: a headline, and the detail. */
export function situation(game: Game, names: readonly string[]): [string, string] {
  if (game.result) return ["Game over", `${verdict(game.result, game.seat, names)}.`];
  if (game.ending) return ["Game over", ENDINGS[game.ending]];
  if (game.forced) return ["You have only one move", "It is being played for you."];
  if (game.prompt) return ["Your turn", named(game.prompt, names)];
  const awaited = series(game.waitingFor.map((seat) => names[seat]!));
  const standIn = game.seat === null ? null : game.seats[game.seat]!.standIn;
  if (game.offered !== null)
    return [`${names[game.offered]}’s seat is offered to you`, "Take it to see their cards, and play on."];
  if (standIn === "away") return ["A bot is keeping your seat", "Take it back whenever you are ready."];
  if (standIn || game.seat === null)
    return [standIn ? "You have resigned" : "You are watching", `Waiting for ${awaited}.`];
  if (botsAreThinking(game)) return [`Waiting for ${awaited}`, "Bots take only a moment."];
  return [
    `Waiting for ${awaited}`,
    game.canPlan ? "You can plan your next move, or come back later." : "There is nothing to do until then.",
  ];
}
