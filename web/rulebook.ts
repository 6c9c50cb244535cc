/** What `docs/games/ID.md` becomes when the app is built. */
export interface Rulebook {
  sections: { id: string; title: string }[];
  parts: ({ html: string } | { figure: string })[];
}
