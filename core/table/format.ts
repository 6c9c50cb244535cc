/** The version of the entry format, named in each game's first entry. It stands apart so that a move builds no schema. */
export const FORMAT = 1;
