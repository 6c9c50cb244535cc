import type { Rules } from "../../rules.ts";
import { CLANS } from "./clans.ts";
import { forced, foresee, occasion } from "./plans.ts";
import { legal, play, waitingFor } from "./play.ts";
import { redeal } from "./redeal.ts";
import { refusal } from "./refusal.ts";
import { result } from "./result.ts";
import { components, copy, type Move, type State, setup } from "./state.ts";
import { tactics } from "./tactics.ts";
import { type View, view } from "./view.ts";
import { describe, label, preview, prompt } from "./wording.ts";

export const bosen: Rules<State, Move, View> = {
  id: "bosen",
  version: 1,
  name: "Bôsen",
  blurb: "Two clans race for three strongholds, and only teammates who guess each other’s cards get to act.",
  players: [4, 6, 8],
  options: [],
  sides: CLANS.map((name) => `${name} clan`),
  talk: "open",
  tactics,
  setup,
  waitingFor,
  legal,
  play,
  result,
  refusal,
  view,
  redeal,
  components,
  copy,
  prompt,
  label,
  preview,
  describe,
  forced,
  foresee,
  occasion,
};
