import { findRules } from "../../core/games/registry.ts";
import { company, count } from "../../core/prose.ts";
import { duration } from "../../core/time.ts";
import type { GameList } from "../api/schemas/game.ts";
import type { Services } from "../services.ts";
import type { Block, Letter } from "./letter.ts";

export function gameUrl({ settings }: Services, id: string): string {
  return `${settings.baseUrl}/games/${id}`;
}

/** Such as "Thursday 7 January at 18:30 CET". */
export function inZone(at: number, timeZone: string): string {
  const parts = { weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" } as const;
  return new Date(at).toLocaleString("en-GB", { ...parts, timeZone, timeZoneName: "short" });
}

export function codeLetter({ settings }: Services, code: string, life: number, purpose: "sign-in" | "move"): Letter {
  const small = `It works once, for ${duration(life)}, and only where it was asked for. If you did not ask for it, ignore it, and give it to nobody.`;
  if (purpose === "move") {
    const text = "Type this code in your Turnpost settings to use this address for your account.";
    return { subject: `${code} is your code to confirm this address`, blocks: [{ text }, { code }, { small }] };
  }
  const buttons = [{ label: "Sign in", url: `${settings.baseUrl}/signin?code=${code}` }];
  return {
    subject: `${code} is your Turnpost sign-in code`,
    blocks: [
      { text: "Type this code where you asked for it, or open the link in that browser." },
      { code },
      { buttons },
      { small },
    ],
  };
}

export function digestLetter(services: Services, games: GameList["games"], timeZone: string): Letter {
  const blocks = games.slice(0, 50).flatMap(({ id, rules, names, seat, deadline }): Block[] => {
    const { name } = findRules(rules)!;
    const others = company(names.filter((_, index) => index !== seat));
    const text = `${name}, with ${others}.${deadline ? ` Move by ${inZone(deadline, timeZone)}.` : ""}`;
    return [{ text }, { buttons: [{ label: `Open ${name}`, url: gameUrl(services, id) }] }];
  });
  return { subject: `It is your turn in ${count(games.length, "game")}`, blocks };
}
