import type { Table } from "../../core/table/table.ts";
import { COURTESIES, channelsOf, talkRule } from "../../core/talk.ts";
import { randomHex } from "../keys.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { type Range, take } from "../store/directory.ts";
import { ROWS, sortable, subjectOf } from "../store/rows.ts";
import { editDesk } from "./desk.ts";
import { editExtras } from "./extras.ts";

export interface Message {
  at: number;
  account: string;
  text: string;
}

export type Heard = Message & { id: string; team: boolean };

const bare = (text: string) => text.toLowerCase().replace(/\P{L}/gu, "");

export function readableChannels(table: Table, seat: number): string[] {
  return Object.values(channelsOf(table, seat)).filter((channel) => channel !== null);
}

/** The latest `most` messages that a seat can read within a range of ids, oldest first. */
export async function messagesFor(
  { directory }: Services,
  table: Table,
  seat: number,
  range: Range,
  most: number,
): Promise<Heard[]> {
  const reading = readableChannels(table, seat).map(async (channel) => {
    const rows = await take(
      directory.under(ROWS.message(table.id, channel), { ...range, descending: true, page: most }),
      most,
    );
    return rows.map(({ key, data }) => ({ ...data, id: subjectOf(key), team: channel !== "table" }));
  });
  return (await Promise.all(reading))
    .flat()
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .slice(-most);
}

export async function say(services: Services, table: Table, seat: number, words: string): Promise<void> {
  const { account, standIn } = table.seats[seat]!;
  if (table.status === "playing" && standIn === "resigned") {
    throw new Problem(403, "You have resigned. You can talk again once the game is over.");
  }
  const rule = talkRule(table);
  const text = rule === "courtesies" ? COURTESIES.find((each) => bare(each) === bare(words)) : words;
  if (!text)
    throw new Problem(422, `This game allows no advice. Until it ends you can say only: ${COURTESIES.join(" / ")}`);
  const channel = channelsOf(table, seat)[rule === "team" ? "team" : "table"]!;
  const at = services.now();
  const id = sortable(at) + randomHex(3);
  // The desk is how an erasure finds this message, and the mark is how a turn email does.
  await Promise.all([
    editDesk(services, account!, table.id, ({ readTo }) => (readTo === undefined ? { readTo: "" } : null)),
    editExtras(services, table.id, ({ lastMessage }) =>
      id > (lastMessage?.[channel] ?? "") ? { lastMessage: { ...lastMessage, [channel]: id } } : null,
    ),
  ]);
  await services.directory.put(ROWS.message(table.id, channel, id), { data: { at, account: account!, text } }, null);
}
