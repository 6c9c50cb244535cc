import { isPresent, type Table } from "../../core/table/table.ts";
import { DAY, duration } from "../../core/time.ts";
import { type Notice, noticeKey, noticeRow } from "../notices/notice.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { editDesk } from "./desk.ts";
import { poke } from "./extras.ts";

/** Queues a notice to each other person that the game waits for. Nobody is nudged twice in a day at one table. */
export async function nudge(services: Services, table: Table, by: number): Promise<void> {
  const now = services.now();
  const slow = table.seats.filter((seat, index) => index !== by && seat.wait && isPresent(seat));
  if (slow.length === 0) throw new Problem(409, "The game is not waiting for anyone else.");
  const waits = await Promise.all(
    slow.map(async ({ account, wait }) => {
      let left = 0;
      await editDesk(services, account!, table.id, ({ nudgedAt = 0 }) => {
        left = Math.max(0, nudgedAt + DAY - now);
        return left > 0 ? null : { nudgedAt: now };
      });
      const notice: Notice = {
        kind: "nudge",
        account,
        seq: wait!.turn,
        fate: "queued",
        at: now,
        until: now,
        attempts: 0,
      };
      if (left === 0) await services.directory.change(noticeKey(table.id, notice), () => noticeRow(notice));
      return left;
    }),
  );
  const soonest = Math.min(...waits);
  if (soonest > 0)
    throw new Problem(429, `They have been nudged today. You can nudge again in ${duration(soonest)}.`, soonest);
  await poke(services, table.id);
}
