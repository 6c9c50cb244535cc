import type { JSX } from "preact";
import { faceOf, title } from "../../../core/games/moons/cards.ts";
import { capital } from "../../../core/prose.ts";
import { pressable } from "../../pressable.ts";
import { cardHelp } from "./help.ts";
import { CardFace } from "./pieces.tsx";
import { Stock } from "./stock.tsx";
import type { Table } from "./table.ts";

interface HandProps {
  table: Table;
  /** The place in the hand of the card that is picked up, or -1. */
  picked: number;
  onPick(place: number): void;
}

export function Hand({ table, picked, onPick }: HandProps): JSX.Element {
  const { view, legal } = table;
  const seat = view.seat!;
  return (
    <section class="moons-panel moons-hand" aria-label="Your hand and holdings">
      <Stock table={table} seat={seat} captions />
      <div class="moons-cards">
        {view.hands[seat]!.cards!.map((card, place) => {
          const face = faceOf(card);
          const placeable = view.options.some(({ move }) => move.card === card);
          const press = (): void => {
            table.onSelect(null);
            onPick(place === picked ? -1 : place);
            const stuck = face.kind === "attack" ? "There is no colony to attack yet. " : "Its spaces are all taken. ";
            table.onExplain((placeable || view.position.workers[seat] === 0 ? "" : stuck) + cardHelp(face));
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
