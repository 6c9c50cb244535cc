import type { ComponentChildren, JSX } from "preact";
import { HEXES, hexOf, MOST_UNITS } from "../../../core/games/bosen/map.ts";
import type { HexView } from "../../../core/games/bosen/view.ts";
import { Castle, Crest, Scenery } from "./art.tsx";
import "./terrain.css";

export const OUTLINE = "M0-26 26-13V13L0 26-26 13V-13Z";

export function centre(name: string): { x: number; y: number } {
  const { row, column } = HEXES[hexOf(name)]!;
  return { x: column * 26, y: (row - 3) * 39 };
}

export function at(name: string): string {
  const { x, y } = centre(name);
  return `translate(${x} ${y})`;
}

const WAVES = [-1, 1]
  .flatMap((side) =>
    [
      [118, -128],
      [146, -104],
      [140, -66],
      [144, 72],
      [150, 108],
      [116, 134],
    ].map(([x, y]) => `M${side * x! - 14} ${y}a14 12 0 0 1 28 0m-5 0a9 7.5 0 0 0-18 0m5 0a4 3 0 0 1 8 0`),
  )
  .join("");

/** The sea and the shore, on which the tiles lie. */
export function Island({
  label,
  role,
  children,
}: {
  label: string;
  role: "group" | "img";
  children: ComponentChildren;
}): JSX.Element {
  return (
    <svg class="bosen-island" viewBox="-170 -153 340 308" role={role} aria-label={label}>
      <path class="bosen-waves" d={WAVES} />
      {["bosen-surf", "bosen-shore"].map((layer) => (
        <g key={layer} class={layer}>
          {HEXES.map(({ name }) => (
            <path key={name} d={OUTLINE} transform={at(name)} />
          ))}
        </g>
      ))}
      {children}
    </svg>
  );
}

function Garrison({ owner, units }: HexView): JSX.Element {
  return (
    <>
      <g transform="translate(0 -10.5)">
        <Castle />
      </g>
      {owner !== null && (
        <g transform="translate(-17 -6) scale(.4)">
          <Crest clan={owner} />
        </g>
      )}
      {owner !== null && (
        <text class="bosen-count" x="17" y="-1">
          {units}
        </text>
      )}
      {Array.from({ length: MOST_UNITS }, (_, place) => (
        <rect
          key={place}
          class={place < units ? "bosen-unit" : "bosen-berth"}
          x={place * 8 - 19}
          y="3.5"
          width="6"
          height="6"
          rx="1"
        />
      ))}
    </>
  );
}

/** One hex, drawn about the origin. `origin` is where its unit has just come from. */
export function Tile({ hex, origin }: { hex: HexView; origin?: string | undefined }): JSX.Element {
  const { name, stronghold, owner } = hex;
  const here = centre(name);
  const start = centre(origin ?? name);
  return (
    <g class={`bosen-tile ${stronghold ? "bosen-fort" : ""} ${owner === null ? "" : `bosen-clan-${owner}`}`}>
      <path class="bosen-ground" d={OUTLINE} />
      {stronghold && <Garrison {...hex} />}
      {!stronghold && owner === null && <Scenery hex={hexOf(name)} />}
      {!stronghold && owner !== null && (
        <g class={origin && "bosen-arrival"} style={{ "--from": `${start.x - here.x}px ${start.y - here.y}px` }}>
          <rect class="bosen-unit" x="-10" y="-14" width="20" height="20" rx="3" />
          <g class="bosen-mark" transform="translate(0 -4) scale(.62)">
            <Crest clan={owner} />
          </g>
        </g>
      )}
      <text class="bosen-coordinate" y="18">
        {name}
      </text>
    </g>
  );
}

/** A bowed arrow from a stronghold to the hex that its unit takes. */
export function March({ from, to, past }: { from: string; to: string; past?: boolean }): JSX.Element {
  const start = centre(from);
  const end = centre(to);
  const length = Math.hypot(end.x - start.x, end.y - start.y) - 13;
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const line = `M19-6Q${(length + 19) / 2} ${-6 - (length - 19) / 3} ${length} -6m-8-.5 8 .5-3-7.5`;
  return (
    <g class={past ? "bosen-march bosen-past" : "bosen-march"} transform={`${at(from)} rotate(${angle})`}>
      <path d={line} />
      <path d={line} />
    </g>
  );
}

/** The outline of a hex that may be chosen, or has been. */
export function Ring({ chosen }: { chosen?: boolean }): JSX.Element {
  return (
    <g class={chosen ? "bosen-ring bosen-chosen" : "bosen-ring"} transform="scale(.95)">
      <path d={OUTLINE} />
      <path d={OUTLINE} />
    </g>
  );
}
