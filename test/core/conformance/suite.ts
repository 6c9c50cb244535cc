import { describe } from "vitest";
import { play } from "./play.ts";
import { secrecy } from "./secrecy.ts";
import { table } from "./table.ts";

export function conformance(rules) {
  describe.each(rules.players)(`${rules.id} for %i`, (players) => {
    play(rules, players);
    secrecy(rules, players);
    table(rules, players);
  });
}
