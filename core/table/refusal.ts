/**
 * Why a table turns an event down, in words for the person who tried.
 * `forbidden`: not theirs to do. `late`: the moment has passed, or not come. `invalid`: against the rules.
 */
export interface Refusal {
  refused: "forbidden" | "late" | "invalid";
  detail: string;
}

export const forbidden = (detail: string): Refusal => ({ refused: "forbidden", detail });
export const late = (detail: string): Refusal => ({ refused: "late", detail });
export const invalid = (detail: string): Refusal => ({ refused: "invalid", detail });
