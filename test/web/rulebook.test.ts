import { expect, test } from "vitest";
import { renderRulebook } from "../../vite.config.ts";

test("a rulebook is cut at its figures, without its title, its API section or links into the manual", () => {
  const markdown =
    "# Game\n\nSee [bots](../bots.md).\n\n<!-- figure: deal -->\n\n## The deal\n\n## Moves in the API\n\nJSON.";
  expect(renderRulebook(markdown)).toEqual({
    sections: [{ id: "the-deal", title: "The deal" }],
    parts: [{ html: "<p>See bots.</p>\n" }, { figure: "deal" }, { html: '<h2 id="the-deal">The deal</h2>' }],
  });
});
