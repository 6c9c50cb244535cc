import type { Rules } from "../../rules.ts";
import type { Move } from "./moves.ts";
import { foresee, occasion } from "./plans.ts";
import { legal, play, result } from "./play.ts";
import { SEATS } from "./position.ts";
import { refusal } from "./refusal.ts";
import { components, copy, redeal, type State, setup } from "./state.ts";
import { tacticsAmong } from "./tactics.ts";
import { type View, view } from "./view.ts";
import { describe, label, preview, prompt } from "./wording.ts";

export const moons: Rules<State, Move, View> = {
  id: "moons",
  version: 1,
  name: "Galilean Moons",
  blurb: "Mine, colonise and fight over Jupiter’s moons, with a teammate whom you may drop for a better one.",
  players: [4],
  options: [],
  // Teams re-form, and each player wins alone.
  sides: [],
  talk: "courtesies",
  tactics: tacticsAmong(SEATS),
  setup,
  waitingFor: ({ toPlay }) => (toPlay === null ? [] : [toPlay]),
  legal,
  play,
  result,
  refusal,
  view,
  redeal,
  components,
  copy,
  prompt,
  label: (_view, move) => label(move),
  preview,
  describe,
  // Passing is the only move when no card in hand has a free space, which others cannot see.
  forced: () => "secretly",
  foresee,
  occasion,
};
