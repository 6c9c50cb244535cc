import type { ComponentType } from "preact";
import type { BoardProps } from "../board.ts";
import { lazy, NotLoaded } from "../parts/lazy.tsx";

const MODULES = import.meta.glob<{ default: ComponentType<BoardProps> }>("../games/*/board.tsx");
const BOARDS = new Map(Object.entries(MODULES).map(([path, load]) => [path.split("/")[2], lazy(load)]));

/** A game's board, which loads when it is first shown. */
export function boardOf(rules: string): ComponentType<BoardProps> {
  return BOARDS.get(rules) ?? NotLoaded;
}
