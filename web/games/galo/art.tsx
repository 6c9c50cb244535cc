import type { JSX } from "preact";

export const NIGHT = "#14163a";
export const CREAM = "#fffaf0";
const GOLD = "#ffd75e";
const STAR = "M0-10 3-3.9 9.5-3.1 4.8 1.6 5.9 8.1 0 5-5.9 8.1-4.8 1.6-9.5-3.1-3-3.9Z";

/** Marks are drawn about the origin, 20 units across. */
export function Star(): JSX.Element {
  return <path d={STAR} fill={GOLD} stroke="#c98a00" stroke-linejoin="round" />;
}

export function Volcano(): JSX.Element {
  return (
    <>
      <path d="M-11 9Q-5 4-3.5-3h7Q5 4 11 9Z" fill="#5b3038" stroke="#ffe3cf" stroke-width=".8" />
      <path d="M-3.5-3h7L5 2 2.5.5.5 5-2 .5-5 2Z" fill="#f0441f" />
      <path d="M0-5.5v-4M-3-5.5l-2.5-3M3-5.5l2.5-3" stroke="#f0441f" stroke-width="2" stroke-linecap="round" />
    </>
  );
}

export function Crown(): JSX.Element {
  return <path d="M-8 7-10-6l6 5 4-7 4 7 6-5L8 7Z" fill="currentColor" />;
}

export function Icon({ of: Mark }: { of: () => JSX.Element }): JSX.Element {
  return (
    <svg class="galo-icon" viewBox="-11 -11 22 22" aria-hidden="true">
      <Mark />
    </svg>
  );
}

/** The power cards' pictures, about the origin, 44 units across, on a night sky. */
export function Sun(): JSX.Element {
  return (
    <>
      {[0, 30, 60, 90, 120, 150].map((angle) => (
        <path key={angle} d="M0-22 7 0 0 22-7 0Z" fill={angle % 60 ? "#ff8a2b" : GOLD} transform={`rotate(${angle})`} />
      ))}
      <circle r="12.5" fill="#ffe27a" stroke="#f0701f" stroke-width="1.5" />
      <path d="M-7-2q2-3 4 0M3-2q2-3 4 0M-4 4q4 4 8 0" fill="none" stroke="#9a4510" stroke-width="1.4" />
    </>
  );
}

export function Moon(): JSX.Element {
  return (
    <>
      <circle r="18" fill="#2b3068" />
      <path d="M4-17.5A18 18 0 1 0 16 8 14.5 14.5 0 0 1 4-17.5" fill="#eef0ff" />
      <path d="M-11-3h0M-7 8h0M2 13h0" stroke="#b4badf" stroke-width="4.5" />
      <path d={STAR} fill="#eef0ff" transform="translate(11 -6) scale(.35)" />
    </>
  );
}

export function Blackhole(): JSX.Element {
  return (
    <g transform="rotate(-24)" fill="none">
      <circle r="19" fill="#a63cc9" opacity=".4" />
      <ellipse rx="22" ry="6" stroke="#ff6a3d" stroke-width="3" />
      <circle r="13.5" fill="#000" stroke="#ffb45e" stroke-width="2.5" />
      <path d="M-22 0a22 6 0 0 0 44 0" stroke="#ff6a3d" stroke-width="3" />
      <path d="M-19 3a22 6 0 0 0 38 0" stroke="#fff0c2" stroke-width="1.2" />
    </g>
  );
}

export function Whitehole(): JSX.Element {
  return (
    <>
      <circle r="19" fill="#43d6e8" opacity=".28" />
      {[0, 60, 120, 180, 240, 300].map((angle) => (
        <path key={angle} d="M-8 0Q-9-18 9-20-2-14 3-6Z" fill="#b8f6ff" transform={`rotate(${angle})`} />
      ))}
      <circle r="9.5" fill="#fff" />
    </>
  );
}

/** The plain “?” carries no marks, so its window shows an empty planet. */
export function Planet(): JSX.Element {
  return (
    <>
      <circle r="12" fill="#8f86e8" />
      <path d="M-10-4q5-3 10 0t10 0M-10 4q5-3 10 0t10 0" fill="none" stroke="#d3d6f7" stroke-width="2" />
    </>
  );
}

export function Comet(): JSX.Element {
  return (
    <>
      <path d="M-16 3 8-19 4-10 20-20 11-4l9-4L-3 16Z" fill="#4fe0b5" opacity=".75" />
      <path d="M-14 5 11-11-5 14Z" fill="#d9fff3" />
      <circle cx="-9" cy="9" r="8.5" fill="#fff" />
    </>
  );
}
