import { expect, it } from "vitest";
import { waitingFor } from "../../core/table/table.ts";
import { HOUR } from "../../core/time.ts";
import { owedNotices } from "../../functions/notices/owed.ts";
import { seatedTable } from "../support/table.ts";

it("owes word of a timeout until the player is back, though a move has played itself for them since", () => {
  const game = seatedTable("galo", 2);
  const [seat] = waitingFor(game.table);
  const isOwed = () => owedNotices(game.table)[seat].some(({ kind }) => kind === "timeout");
  const playNext = (via) => {
    while (!game.table.seats[seat].wait) game.move(1 - seat);
    game.move(seat, undefined, via, game.table.at + HOUR);
  };
  playNext("timeout");
  playNext("plan");
  expect(isOwed()).toBe(true);
  playNext("hand");
  expect(isOwed()).toBe(false);
});
