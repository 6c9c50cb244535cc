import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clanOf } from "../../../core/games/bosen/clans.ts";
import { garrisonAfter, HEXES, hexOf } from "../../../core/games/bosen/map.ts";
import type { Move } from "../../../core/games/bosen/state.ts";
import type { HexView, View } from "../../../core/games/bosen/view.ts";
import { pressable } from "../../pressable.ts";
import type { Props } from "./board.tsx";
import { hexHelp, hexLabel } from "./help.ts";
import { at, Island, March, OUTLINE, Ring, Tile } from "./terrain.tsx";

const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowLeft: [0, -2],
  ArrowRight: [0, 2],
  ArrowUp: [-1, -1],
  ArrowDown: [1, 1],
};

/** The hex that an arrow key leads to, keeping to the coast where it must. */
function neighbour(hex: number, [rows, columns]: readonly [number, number]): number {
  const { row, column } = HEXES[hex]!;
  const find = (offset: number): number =>
    HEXES.findIndex((site) => site.row === row + rows && site.column === column + offset);
  return find(columns) < 0 && rows !== 0 ? find(-columns) : find(columns);
}

/** A hex as it would be after the selected move. */
function previewed(view: View, hex: HexView, move: Move | null): HexView {
  if (move === null) return hex;
  const clan = clanOf(view.seat!);
  if (move.type === "war" && move.to === hex.name) return { ...hex, owner: clan, units: 1 };
  if (move.type === "war" && move.from === hex.name) return { ...hex, units: hex.units - 1 };
  if (!("hex" in move) || move.hex !== hex.name) return hex;
  return {
    ...hex,
    owner: hex.owner ?? clan,
    units: garrisonAfter(move.type, hex.units, view.clans[clan]!.strongholds),
  };
}

export function HexMap({ view, legal, selected, onSelect, onExplain }: Props): JSX.Element {
  const [preferred, setPreferred] = useState("");
  const wars = legal.filter((move) => move.type === "war");
  const units = (name: string): number => view.hexes[hexOf(name)]!.units;
  const origins = [...new Set(wars.map(({ from }) => from))].sort((a, b) => units(b) - units(a));
  const march = selected?.type === "war" ? selected : null;
  const origin = march?.from ?? (origins.includes(preferred) ? preferred : origins[0]);
  const warOn = (to?: string, from = origin): Move | undefined =>
    wars.find((war) => war.from === from && war.to === to);
  const deeds = view.deeds.map(({ action }) => action);
  const marches = deeds.filter((action) => action.type === "war");

  function space(hex: HexView, index: number): JSX.Element {
    const { name } = hex;
    const move = warOn(name) ?? legal.find((each) => "hex" in each && each.hex === name);
    const isOrigin = origins.length > 1 && origins.includes(name);
    const chosen = isOrigin ? name === origin : move === selected;
    const press = () => {
      if (move) return onSelect(chosen ? null : move);
      if (!isOrigin) return onExplain(hexHelp(hex, legal[0]?.type));
      setPreferred(name);
      onSelect(warOn(march?.to, name) ?? null);
      if (!march) onExplain(`The unit will come from ${name}. Now choose a hex to take.`);
    };
    const label = `${hexLabel(hex)}${isOrigin ? ": send the unit from here" : ""}`;
    const control = pressable(label, press, { legal: !!move || isOrigin, selected: chosen });
    const onKeyDown = (event: KeyboardEvent) => {
      const step = STEPS[event.key];
      if (!step) return control.onKeyDown(event);
      event.preventDefault();
      const spaces = (event.currentTarget as Element).parentElement!.children;
      (spaces[neighbour(index, step)] as SVGElement | undefined)?.focus();
    };
    const change = deeds.findLast((action) => "hex" in action && action.hex === name);
    return (
      <g
        key={name}
        class="bosen-space"
        transform={at(name)}
        {...{ ...control, onKeyDown, tabindex: move || hex.stronghold ? 0 : -1 }}
      >
        <Tile hex={previewed(view, hex, selected)} origin={marches.find(({ to }) => to === name)?.from} />
        {(move || (isOrigin && chosen)) && <Ring chosen={chosen} />}
        {change && !move && (
          <g class="bosen-change" transform="translate(17 -18)">
            <circle r="5.5" />
            <path d={change.type === "remove" ? "M-3 0h6" : "M-3 0h6M0-3v6"} />
          </g>
        )}
        <path class="bosen-focus" d={OUTLINE} transform="scale(.86)" />
      </g>
    );
  }

  return (
    <div class="bosen-map">
      <Island role="group" label="The map. Arrow keys move between hexes.">
        <g>{view.hexes.map(space)}</g>
        {!march && marches.map(({ from, to }) => <March key={from + to} from={from} to={to} past />)}
        {march && <March from={march.from} to={march.to} />}
      </Island>
      {origins.length > 1 && <p>The unit comes from {origin}. Touch your other stronghold to switch.</p>}
    </div>
  );
}
