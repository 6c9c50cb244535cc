import type { JSX } from "preact";
import { type CardName, FACES, title } from "../../../core/games/bosen/cards.ts";
import { capital } from "../../../core/prose.ts";
import { Icon, Sign } from "./art.tsx";
import "./card.css";

const GISTS: Partial<Record<CardName, string>> = {
  advance: "Take a hex",
  tribute: "Draw 1 more",
  sabotage: "Remove a unit",
  levy: "Add a unit",
};

/** A card, as wide as its parent allows. Whatever holds it names it. */
export function Face({ card }: { card: CardName }): JSX.Element {
  const { discipline, effect } = FACES[card];
  return (
    <svg class={`bosen-card bosen-${discipline}`} viewBox="0 0 72 96" aria-hidden="true">
      <rect x="1" y="1" width="70" height="94" rx="6" fill="currentColor" stroke="#1d1a1b" stroke-width="2" />
      <path d="M2 78q10-9 22-3t22-2 24 0v16q0 5-5 5H7q-5 0-5-5Z" fill="#0003" />
      <text x="36" y="15.5" class="bosen-card-name">
        {capital(discipline)}
      </text>
      <circle cx="36" cy={effect ? 43 : 50} r={effect ? 21 : 26} fill="#fbf3de" />
      <g transform={effect ? "translate(36 43) scale(1.3)" : "translate(36 50) scale(1.6)"}>
        <Sign discipline={discipline} />
      </g>
      {effect && (
        <g class="bosen-card-effect">
          <path d="M2 68h68v21q0 5-5 5H7q-5 0-5-5Z" fill="#f6d573" />
          <text x="36" y="80" font-size="12" font-weight="700">
            {capital(card)}
          </text>
          <text x="36" y="90" font-size="8.5">
            {GISTS[card]}
          </text>
        </g>
      )}
    </svg>
  );
}

/** A card the size of a word. An effect shows as a gold foot with its initial. */
export function Chip({ card }: { card: CardName }): JSX.Element {
  const { discipline, effect } = FACES[card];
  return (
    <span class={`bosen-chip bosen-${discipline}`} role="img" aria-label={title(card)}>
      <Icon>
        <Sign discipline={discipline} />
      </Icon>
      {effect && <b>{capital(card)[0]}</b>}
    </span>
  );
}

export function Chips({ cards }: { cards: readonly CardName[] }): JSX.Element {
  return (
    <span class="bosen-chips">
      {cards.map((card, place) => (
        <Chip key={place} card={card} />
      ))}
    </span>
  );
}

/** The back of a sealed card, or the empty place where one is awaited. */
export function Seal({ sealed }: { sealed: boolean }): JSX.Element {
  return (
    <svg class={sealed ? "bosen-seal bosen-sealed" : "bosen-seal"} viewBox="0 0 20 26" aria-hidden="true">
      <rect x="1" y="1" width="18" height="24" rx="3" />
      {sealed && <circle cx="10" cy="13" r="6.5" />}
      <path d={sealed ? "m7 13 2.2 2.500L13 10.5" : "M6 13h0m4 0h0m4 0h0"} />
    </svg>
  );
}
