import type { JSX } from "preact";

/** Line drawings on a 24-unit square. */
const ICONS = {
  mine: "M4 21 16 8M7 5q9-2 13 10M7 5q7 2 13 10",
  market: "M4 9l2-5h12l2 5q-2 3-4 0-2 3-4 0-2 3-4 0-2 3-4 0M6 12v8h12v-8M10 20v-5h4v5",
  office: "M2 20h20M4 20a8 9 0 0 1 16 0M12 11V3l5 2-5 2M10 20v-4h4v4",
  attack: "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
  switch: "M4 8h15l-4-4M20 16H5l4 4",
  count: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16 21 8",
  income: "m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7Z",
  credits: "M12 3a9 9 0 1 0 .01 0M15 9.5a4 4 0 1 0 0 5M12 6v12",
  supplies: "m12 3 8 4v10l-8 4-8-4V7ZM4 7l8 4 8-4M12 11v10",
  weapons: "M21 3q-7 0-12 8l4 4q8-5 8-12ZM9 11H5l3-4h4M13 15v4l4-3v-4M7 17l-4 4",
  technology: "M7 7h10v10H7ZM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  sulfur: "M7 13a3.5 3.5 0 1 0 .01 0M17 13a3.5 3.5 0 1 0 .01 0M12 4.5a3.5 3.5 0 1 0 .01 0",
  ice: "M12 2v20M3.5 7l17 10M3.5 17l17-10M9 4l3 2.5L15 4M9 20l3-2.5 3 2.5",
  iron: "M2 18 6 8h12l4 10ZM8 12h5",
  crystal: "M7 4h10l4 6-9 11-9-11ZM3 10h18M12 21 9 10l3-6 3 6Z",
  worker: "M12 2a5 5 0 1 0 .01 0M5 22v-3q0-5 7-5t7 5v3Z",
  shield: "M12 2l9 3v7q0 7-9 10-9-3-9-10V5Z",
  first: "M6 22V3l13 5-13 5",
} as const;
export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`moons-icon moons-icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

const MARKS = ["M6 .5 12 11H0Z", "M6 .5a5.5 5.5 0 1 0 .01 0", "M1 1h10v10H1Z"];

/** Each card colour has a shape too: a red triangle, a green circle and a blue square. */
export function Mark({ colour }: { colour: number }): JSX.Element {
  return (
    <svg class={`moons-mark moons-colour-${colour}`} viewBox="0 0 12 12" aria-hidden="true">
      <path d={MARKS[colour]} />
    </svg>
  );
}

const SURFACES = [
  <g key="io">
    <circle r="30" fill="#f2d24b" />
    <path d="M-25-10q10-9 20-3t-3 12-17-9M2 16q10-8 19-2-5 11-19 2M2-24q10-2 14 6-9 3-14-6" fill="#fbf0ae" />
    <circle cx="-9" cy="12" r="8" fill="none" stroke="#dd5f22" stroke-width="3.5" />
    <path d="M10-7h0M-13-17h0M20 3h0" stroke="#e8862e" stroke-width="8" />
    <path d="M-9 12h0M10-7h0M-13-17h0M20 3h0M1 2h0" stroke="#4b2413" stroke-width="3.5" />
  </g>,
  <g key="europa" fill="none" stroke="#b5653f">
    <circle r="30" fill="#e4f1f4" stroke="none" />
    <path d="M-22 4q8-10 18-3t-2 14-16-11M6-20q12 0 14 12-12 2-14-12" fill="#c4dfe9" stroke="none" />
    <path d="M-27-11Q0-9 24 16M-17 23Q-6-8 14-25" stroke-width="2" />
    <path d="M-28 8Q0 14 28-7M-12-26Q6-4 6 28M-22-19Q2-22 26-12" stroke-width=".9" />
  </g>,
  <g key="ganymede">
    <circle r="30" fill="#bdae9b" />
    <path d="M-24-13q9-15 24-11 5 12-4 20-14 4-20-9M3 7q10-9 22-3-2 17-16 21-8-7-6-18" fill="#786a5e" />
    <path d="M-24 8q11-1 20 14M-22 14q7 1 13 10M6-20q10 5 17 15" fill="none" stroke="#ded4c5" stroke-width="1.5" />
    <path d="M-10-13h0M14 12h0M-3 4h0" stroke="#fff" stroke-width="3.5" />
  </g>,
  <g key="callisto" fill="none">
    <circle r="30" fill="#5e5169" />
    <circle cx="-8" cy="-7" r="14" stroke="#83749a" />
    <circle cx="-8" cy="-7" r="9" stroke="#a394ba" />
    <circle cx="-8" cy="-7" r="4.5" fill="#dccff0" />
    <path d="M13-16h0M16 6h0M-2 19h0M-19 12h0" stroke="#e9e0f7" stroke-width="3.5" />
    <path d="M4-24h0M22-6h0M8 12h0M-11 22h0M13 21h0M9-3h0M-25-2h0" stroke="#c5b7db" stroke-width="1.8" />
  </g>,
];

export function Globe({ moon }: { moon: number }): JSX.Element {
  return (
    <svg class="moons-globe" viewBox="-31 -31 62 62" stroke-linecap="round" aria-hidden="true">
      {SURFACES[moon]}
      <path d="M17-24.7A30 30 0 1 1-24.7 17 31 31 0 0 0 17-24.7" fill="#06121a" opacity=".33" />
    </svg>
  );
}

export function Jupiter(): JSX.Element {
  return (
    <svg class="moons-jupiter" viewBox="0 0 800 60" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
      <path d="M0 0h800v60H0Z" fill="#ecc995" />
      <path d="M0 0h800v9q-70 8-140 1t-150 2-170-2T170 12 0 9Z" fill="#c9814b" />
      <path d="M0 21q90-6 180 0t190-1 170 2 130-3 130 1v13q-60-5-130 1t-150 0-180 1-170-2T0 34Z" fill="#f8e6c4" />
      <path d="M0 47q100-7 190 0t180-1 170 1 120-2 140 1v14H0Z" fill="#b8643b" />
      <ellipse cx="762" cy="41" rx="29" ry="13" fill="#f8e6c4" />
      <ellipse cx="762" cy="41" rx="23" ry="9.5" fill="#c4482a" />
      <ellipse cx="762" cy="41" rx="11" ry="4" fill="#e07a48" />
    </svg>
  );
}

export function Dome(): JSX.Element {
  return (
    <svg class="moons-dome" viewBox="0 0 48 34" aria-hidden="true">
      <path d="M5 30a19 23 0 0 1 38 0Z" />
      <path d="M1 31h46" stroke-width="3" />
    </svg>
  );
}
