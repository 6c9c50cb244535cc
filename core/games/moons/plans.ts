import type { Prospect } from "../../rules.ts";
import { cardMoves, type Move, PASS } from "./moves.ts";
import { NUMBERS } from "./numbers.ts";
import { openOffer, SEATS } from "./position.ts";
import type { State } from "./state.ts";
import { label } from "./wording.ts";

const nextWorker = ({ position }: State, seat: number): number => NUMBERS.workers + 1 - position.workers[seat]!;

/** An open offer makes a different decision, so that a plan made without one never passes it by. */
function occasionOf(state: State, seat: number, offered: boolean): string {
  return `${state.turn}-${nextWorker(state, seat)}${offered ? "-offer" : ""}`;
}

export function occasion(state: State, seat: number): string {
  return occasionOf(state, seat, openOffer(state.position, seat) !== null);
}

/** Only this turn is foreseen: the next brings new cards and a changed board. */
export function foresee(state: State, seat: number): Prospect<Move>[] {
  const { position } = state;
  const { switchers, workers } = position;
  if (workers[seat] === 0) return [];
  const cards = cardMoves(position, seat, state.hands[seat]!);
  const prospect = (offered: boolean, condition: string, switches: Move[]): Prospect<Move> => ({
    occasion: occasionOf(state, seat, offered),
    label: `For worker ${nextWorker(state, seat)} of turn ${state.turn}${condition}`,
    choices: [...switches, ...cards, PASS].map((move) => ({ move, label: label(move) })),
  });
  const unused = switchers.length === 0;
  const offerers = SEATS.filter((other) =>
    unused ? other !== seat && workers[other]! > 0 : other === openOffer(position, seat),
  );
  if (offerers.length === 0) return [prospect(false, "", [])];
  const joins = offerers.map((other): Move => ({ type: "join", seat: other }));
  return [
    prospect(false, ", if no offer to switch is open", unused ? [{ type: "offer" }] : []),
    prospect(true, ", if an offer to switch is open", joins),
  ];
}
