import { expect, it } from "vitest";
import { quickRandom } from "../../../core/random.ts";
import { checkResend } from "../../../core/table/resend.ts";
import { takeable } from "../../../core/table/turns.ts";
import { seatedTable } from "../../support/table.ts";

/** A game in which a seat has made a move that it can take back, and then has no choice. */
function cornered() {
  for (let seed = 1; ; seed++) {
    const [game, random] = [seatedTable("bosen", 4, { seed }), quickRandom(seed)];
    while (game.table.status === "playing") {
      const seat = game.moveAtRandom(random);
      if (!game.table.seats[seat].wait || game.legal(seat).length > 1 || !takeable(game.table, seat)) continue;
      const sent = { type: "move", seat, move: game.legal(seat)[0], seen: game.table.seq, via: "hand" };
      game.move(seat, sent.move, "forced");
      if (takeable(game.table, seat)) return { game, sent };
    }
  }
}

it("refuses a forced move that was taken back with the choice before it", async () => {
  const { game, sent } = cornered();
  const judge = () => checkResend(game.steps.slice(sent.seen), sent);
  expect(await judge()).toBeNull();
  game.do({ type: "tookBack", by: `p${sent.seat}`, seat: sent.seat, of: sent.seen });
  expect(await judge()).toMatchObject({ refused: "late" });
});
