import { expect, it } from "vitest";
import { decide } from "../../../core/table/decide.ts";
import { seatedTable } from "../../support/table.ts";

it("lets someone leave a lobby whose log is full, as erasing their account must, and lets nobody in", () => {
  const table = { ...seatedTable("galo", 3).steps[1].table, seq: 20_000 };
  expect(decide(table, { type: "left", by: "p1", seat: 1 }, 0).type).toBe("left");
  expect(decide(table, { type: "joined", by: "p2", seat: 2 }, 0).refused).toBe("invalid");
});
