import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { faceOf, title } from "../../../core/games/moons/cards.ts";
import { capital } from "../../../core/prose.ts";
import { pressable } from "../../pressable.ts";
import { cardHelp, pickHelp } from "./help.ts";
import { CardFace } from "./pieces.tsx";
import { Stock } from "./stock.tsx";
import type { Table } from "./table.ts";

interface HandProps {
  table: Table;
  /** The place in the hand of the card that is picked up, or -1. */
  picked: number;
  onPick(place: number): void;
}

/** The moons lie under the hand, and on a phone they start below the screen's edge. */
function bringMoonsIntoView(hand: HTMLElement): void {
  if (hand.nextElementSibling!.getBoundingClientRect().bottom <= innerHeight) return;
  hand.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
}

export function Hand({ table, picked, onPick }: HandProps): JSX.Element {
  const { view, legal } = table;
  const seat = view.seat!;
  const panel = useRef<HTMLElement>(null);
  return (
    <section ref={panel} class="moons-panel moons-hand" aria-label="Your hand and holdings">
      <Stock table={table} seat={seat} captions />
      <div class="moons-cards">
        {view.hands[seat]!.cards!.map((card, place) => {
          const face = faceOf(card);
          const placeable = view.options.some(({ move }) => move.card === card);
          const press = (): void => {
            const lifts = placeable && place !== picked;
            table.onSelect(null);
            onPick(lifts ? place : -1);
            if (lifts) bringMoonsIntoView(panel.current!);
            const stuck = face.kind === "attack" ? "There is no colony to attack yet. " : "Its spaces are all taken. ";
            const why = placeable || view.position.workers[seat] === 0 ? "" : stuck;
            table.onExplain(lifts ? pickHelp(face) : why + cardHelp(face));
          };
          const state = { legal: placeable && legal.length > 0, selected: place === picked };
          return (
            <button key={`${place} ${card}`} type="button" {...pressable(capital(title(face)), press, state)}>
              <CardFace face={face} />
            </button>
          );
        })}
      </div>
    </section>
  );
}
