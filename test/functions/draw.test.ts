import { expect, it } from "vitest";
import { summarize, writeMemberships } from "../../functions/games/summary.ts";
import { gameLetter } from "../../functions/notices/game-letters.ts";
import { survey } from "../../functions/worker/scene.ts";
import { startGame } from "../support/client.ts";
import { startWorld } from "../support/world.ts";

it("calls a result that everyone shares a draw, in the email and in the record", async ({ onTestFinished }) => {
  const world = await startWorld();
  onTestFinished(world.stop);
  const { services } = world;
  const players = await world.people(4);
  const playing = await services.log.read(await startGame(players, { rules: "shugo" }));
  const result = { winners: [0, 1, 2, 3], scores: [9, 9, 9, 9] };
  const table = { ...playing, status: "finished", result, seq: playing.seq + 1 };

  const { subject, blocks } = await gameLetter(services, await survey(services, table), { kind: "over", seat: 0 });
  expect([subject.split(":")[0], blocks[0].call]).toEqual(["Game over", "It was a draw."]);
  await writeMemberships(services, summarize(table), [players[0].id]);
  expect((await players[0].get("/api/me/record")).record).toEqual([{ rules: "shugo", played: 1, won: 0 }]);
});
