export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** The playouts in one decision, before a game's `effort` scales them. Work, not time, so a choice can be repeated. */
export const PLAYOUTS: Readonly<Record<Level, number>> = { easy: 10, normal: 200, hard: 1000 };
