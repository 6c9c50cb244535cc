import type { ComponentChildren, JSX } from "preact";
import { CARDS, type CardName, type Colour, type Rank, title } from "../../../core/games/galo/cards.ts";
import { marksOf } from "../../../core/games/galo/trick.ts";
import { Blackhole, Comet, CREAM, Moon, NIGHT, Planet, Star, Sun, Volcano, Whitehole } from "./art.tsx";
import "./card.css";

/** Each colour has a shape too, for those who cannot tell them apart: waves for blue, diamonds for yellow. */
const SUITS = {
  blue: { fill: "#2563d9", ink: CREAM, sign: "M-6-2.5q3-4 6 0t6 0M-6 3q3-4 6 0t6 0" },
  yellow: { fill: "#ffc933", ink: "#3d2600", sign: "M0-6 5 0 0 6-5 0Z" },
};

/** Strokes on a grid of 12 by 20, so that a card looks the same whatever fonts a device has. */
const NUMERALS: Partial<Record<Rank, string>> = {
  1: "M1 4 6 0v20",
  2: "M0 5C1-2 12-1 12 5q0 5-12 15h12",
  3: "M1 0h10L5 8c10-1 9 12 0 12q-3 0-5-2",
  4: "M9 20V0L0 14h13",
  5: "M11 0H2L1 9c14-5 14 11 4 11q-3 0-5-2",
  6: "M8 0 1 11M0 14a6 6 0 0 0 12 0A6 6 0 0 0 0 14",
  7: "M0 0h12L4 20",
  8: "M6 9A4.5 4.5 0 0 0 6 0a4.5 4.5 0 0 0 0 9 6 5.5 0 0 0 0 11A6 5.5 0 0 0 6 9",
  9: "M4 20l7-11M0 6a6 6 0 0 0 12 0A6 6 0 0 0 0 6",
  10: "M-1 3 3 0v20M10 6a5.5 6 0 0 1 11 0v8a5.5 6 0 0 1-11 0Z",
  mystery: "M0 5C0-2 12-2 12 5c0 4-6 4-6 8m0 7h0",
};

const PICTURES: Partial<Record<Rank, () => JSX.Element>> = {
  sun: Sun,
  moon: Moon,
  blackhole: Blackhole,
  whitehole: Whitehole,
};

/** By the number of marks: where the drawings go in a card's window, and their size. */
const LAYOUTS = [
  { size: 1.1, places: ["30 58"] },
  { size: 1.5, places: ["30 58"] },
  { size: 1.05, places: ["19 63", "41 53"] },
  { size: 0.9, places: ["30 49", "18 67", "42 67"] },
];

function Blank({ colour, children }: { colour: Colour; children: ComponentChildren }): JSX.Element {
  return (
    <svg class="galo-card" viewBox="0 0 60 84" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
      <rect x="1" y="1" width="58" height="82" rx="6" fill={SUITS[colour].fill} stroke={CREAM} stroke-width="2" />
      {children}
    </svg>
  );
}

function Sign({ colour, at }: { colour: Colour; at: string }): JSX.Element {
  const { sign, ink } = SUITS[colour];
  return <path d={sign} fill="none" stroke={ink} stroke-width="2" transform={`translate(${at})`} />;
}

export function Face({ card, comet = false }: { card: CardName; comet?: boolean }): JSX.Element {
  const [colour, rank] = card.split("-") as [Colour, Rank];
  const { ink } = SUITS[colour];
  const Picture = rank === "mystery" && comet ? Comet : PICTURES[rank];
  if (Picture) {
    return (
      <Blank colour={colour}>
        <Sign colour={colour} at="30 11" />
        <rect x="5" y="20" width="50" height="48" rx="4" fill={NIGHT} />
        <g transform="translate(30 44)">
          <Picture />
        </g>
        <text x="30" y="78.5" fill={ink}>
          {title(card, comet).split(" ")[1]}
        </text>
      </Blank>
    );
  }
  const { stars, volcanoes } = marksOf([CARDS.get(card)!], false);
  const Mark = stars ? Star : volcanoes ? Volcano : Planet;
  const { size, places } = LAYOUTS[stars + volcanoes]!;
  return (
    <Blank colour={colour}>
      <path d={NUMERALS[rank]} fill="none" stroke={ink} stroke-width="4" transform="translate(10 9) scale(1.05)" />
      <Sign colour={colour} at="47 14" />
      <rect x="5" y="37" width="50" height="42" rx="4" fill={volcanoes ? "#ffe3cf" : NIGHT} />
      {!volcanoes && <path d="M10 43h0M50 73h0M49 42h0M30 75h0M9 54h0" stroke="#9aa3e8" stroke-width="1.3" />}
      {places.map((place) => (
        <g key={place} transform={`translate(${place}) scale(${size})`}>
          <Mark />
        </g>
      ))}
    </Blank>
  );
}

const ROWS = [12, 22, 32, 42, 52, 62, 72];
const BACKS = {
  blue: ROWS.map((y) => `M6 ${y}q4-6 8 0${"t8 0".repeat(5)}`).join(""),
  yellow: ROWS.map((y, row) => `M6 ${y + (row % 2 ? 5 : -5)}${(row % 2 ? "l8-10 8 10" : "l8 10 8-10").repeat(3)}`).join(
    "",
  ),
};

export function Back({ colour }: { colour: Colour }): JSX.Element {
  const { fill, ink } = SUITS[colour];
  return (
    <Blank colour={colour}>
      <path d={BACKS[colour]} fill="none" stroke={ink} stroke-width="2" opacity=".55" />
      <circle cx="30" cy="42" r="12" fill={fill} stroke={ink} stroke-width="2" />
      <Sign colour={colour} at="30 42" />
    </Blank>
  );
}
