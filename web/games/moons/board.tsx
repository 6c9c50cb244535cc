import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOONS } from "../../../core/games/moons/moons.ts";
import type { View } from "../../../core/games/moons/view.ts";
import "./board.css";
import { Jupiter } from "./art.tsx";
import { Hand } from "./hand.tsx";
import { MoonPanel } from "./moon.tsx";
import { Resolution, Scores } from "./record.tsx";
import { SwitchTeams } from "./switch.tsx";
import type { Table } from "./table.ts";
import { Teams } from "./teams.tsx";

function Banner({ view }: { view: View }): JSX.Element {
  return (
    <div class="moons-banner">
      <Jupiter />
      <p>
        {view.toPlay === null ? "Game over" : `Turn ${view.turn} of ${view.lastTurn}`}
        {Array.from({ length: view.lastTurn }, (_, turn) => (
          <i key={turn} class={turn < view.turn ? "moons-reached" : undefined} />
        ))}
      </p>
    </div>
  );
}

export default function Board(table: Table): JSX.Element {
  const { view, selected } = table;
  const over = view.toPlay === null;
  const hand = view.seat === null ? [] : view.hands[view.seat]!.cards!;
  // A card stays picked up while others move, and is put down when the hand changes.
  const holding = `${view.turn} ${hand.join()}`;
  const [pick, setPick] = useState({ holding, place: -1 });
  const own = pick.holding === holding ? pick.place : -1;
  const card = selected === null ? (hand[own] ?? null) : "card" in selected ? selected.card : null;
  const picked = card === null ? -1 : hand[own] === card ? own : hand.indexOf(card);
  return (
    <div class="moons">
      <div class="moons-table">
        <Banner view={view} />
        {over && <Scores table={table} />}
        <Teams table={table} />
        {!over && view.seat !== null && (
          <Hand table={table} picked={picked} onPick={(place) => setPick({ holding, place })} />
        )}
        <div class="moons-system">
          {MOONS.map((name, moon) => (
            <MoonPanel key={name} table={{ ...table, card }} moon={moon} />
          ))}
        </div>
        {!over && <SwitchTeams table={table} />}
        {view.steps.length > 0 && <Resolution table={table} />}
      </div>
    </div>
  );
}
