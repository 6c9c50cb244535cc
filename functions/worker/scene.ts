import type { Timing } from "../../core/table/clock.ts";
import type { Table } from "../../core/table/table.ts";
import { timingOf } from "../games/deadline.ts";
import { namesOf, profileKeys } from "../games/names.ts";
import { noticeKey } from "../notices/notice.ts";
import { type Owed, owedNotices, webhookTopic } from "../notices/owed.ts";
import type { Services } from "../services.ts";
import type { Found } from "../store/directory.ts";
import { ROWS } from "../store/rows.ts";

/** A table, with every row that bears on what to do about it. */
export interface Scene {
  table: Table;
  found: Found;
  /** These three are by seat. */
  names: string[];
  timings: (Timing | null)[];
  owed: Owed[][];
}

/** One call, whatever the table. */
export async function survey({ directory }: Services, table: Table): Promise<Scene> {
  const { id, seats } = table;
  const owed = owedNotices(table);
  const webhook = webhookTopic(table);
  const found = await directory.getMany([
    ROWS.summary(id),
    ROWS.extras(id),
    ...profileKeys(seats),
    ...owed.flat().flatMap((each) => [noticeKey(id, each), ROWS.desk(each.account, id), ROWS.profile(each.account)]),
    ...(webhook ? [noticeKey(id, webhook)] : []),
  ]);
  const summary = found(ROWS.summary(id))?.data;
  const timings = seats.map(({ account }, seat) =>
    account ? timingOf(table, seat, found(ROWS.profile(account))?.data, summary) : null,
  );
  return { table, found, owed, timings, names: namesOf(seats, found) };
}
