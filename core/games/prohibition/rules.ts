import type { Rules } from "../../rules.ts";
import { forced, foresee, occasion } from "./plans.ts";
import { legal, play } from "./play.ts";
import { redeal } from "./redeal.ts";
import { refusal } from "./refusal.ts";
import { result, waitingFor } from "./round.ts";
import { components, copy, type Move, type State, setup } from "./state.ts";
import { tactics } from "./tactics.ts";
import { type View, view } from "./view.ts";
import { describe, moveLabel, preview, prompt } from "./wording.ts";

export const prohibition: Rules<State, Move, View> = {
  id: "prohibition",
  version: 1,
  name: "Prohibition",
  blurb: "Two unseen bootleggers run liquor across a 1920s road map, while two police officers block, hunt and raid.",
  players: [4],
  options: [],
  sides: ["Bootleggers", "Police"],
  talk: "team",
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
  label: (_, move) => moveLabel(move),
  preview,
  describe,
  forced,
  foresee,
  occasion,
};
