import { count, who } from "../../prose.ts";
import type { Event, Hitch } from "./events.ts";
import { ORES, siteName } from "./moons.ts";
import { type CardMove, type Placement, place } from "./moves.ts";
import { colonyBill, spellGoods, spellHitch, spellPayment } from "./narration.ts";
import { copyPosition, type Position } from "./position.ts";
import { forecast } from "./resolution.ts";

/** What one worker would get if the turn were resolved now. */
export interface Yield {
  works: boolean;
  /** A few words for the board, such as "+3 ice". */
  brief: string;
  /** To follow "would", such as "mine 3 ice". */
  detail: string;
}

function briefHitch(hitch: Hitch, { moon }: Placement): string {
  if (!("need" in hitch)) {
    const briefs = { "no-site": "No site", "own-team": "Own team", "no-technology": "No tech", researched: "Has tech" };
    return briefs[hitch.reason];
  }
  const short = hitch.need - hitch.have;
  if (hitch.reason === "funds") return `${count(short, "credit")} short`;
  return `${hitch.reason === "ore" ? `${short} ${ORES[moon]}` : spellGoods(hitch.reason, short)} short`;
}

export function yieldOf(events: readonly Event[], placement: Placement): Yield {
  const event = events.filter((each) => "by" in each).find(({ by }) => by.includes(placement))!;
  const { moon } = placement;
  switch (event.kind) {
    case "mine":
      return { works: true, brief: `+${event.amount} ${ORES[moon]}`, detail: `mine ${event.amount} ${ORES[moon]}` };
    case "purchase": {
      const goods = spellGoods(event.goods, event.amount);
      const price = event.paid.ore.reduce((sum, pile) => sum + pile, event.paid.credits);
      const brief = `${event.goods === "technology" ? "Tech" : `+${goods}`} for ${price}`;
      return { works: true, brief, detail: `buy ${goods} for ${spellPayment(event.paid)}` };
    }
    case "colony": {
      const detail = `found ${siteName(moon, event.site)}, with defence ${event.defence}, for ${colonyBill(event)}`;
      return { works: true, brief: `Colony for ${event.ore} ${ORES[moon]}`, detail };
    }
    case "battle": {
      const { strength, defence, captor } = event;
      const target = siteName(moon, placement.site);
      const end = captor === null ? `fail to take ${target}` : `take ${target} for ${who(captor)}`;
      return {
        works: captor !== null,
        brief: `${captor === null ? "Fails" : "Captures"}, ${strength} to ${defence}`,
        detail: `${end}, with strength ${strength} against defence ${defence}`,
      };
    }
    case "idle": {
      const detail = `do nothing: ${spellHitch(event.hitch, placement)}`;
      return { works: false, brief: briefHitch(event.hitch, placement), detail };
    }
  }
}

export function yieldOfMove(position: Position, seat: number, move: CardMove): Yield {
  const trial = copyPosition(position);
  place(trial, seat, move);
  return yieldOf(forecast(trial), trial.placements.at(-1)!);
}
