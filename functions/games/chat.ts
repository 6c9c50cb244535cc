import type { Table } from "../../core/table/table.ts";
import { COURTESIES, channelsOf, talkRule } from "../../core/talk.ts";
import { DAY } from "../../core/time.ts";
import type { Say } from "../api/schemas/desk.ts";
import { randomHex } from "../keys.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { type Range, take } from "../store/directory.ts";
import { ROWS, sortable, subjectOf } from "../store/rows.ts";
import { editDesk } from "./desk.ts";
import { editExtras } from "./extras.ts";

/** From one player at one table, so that nobody can use up another's. */
const MOST_MESSAGES = 5000;
const SLOT_LIFE = DAY;

export interface Message {
  at: number;
  account: string;
  text: string;
}

/** The place of a message that may be sent again. */
export interface Slot {
  at: number;
  channel: string;
  id: string;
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

/** What a seat may say of these words, and in which channel. */
function allowed(table: Table, seat: number, { text: words, rule: expected }: Say): { text: string; channel: string } {
  const rule = talkRule(table);
  if (expected && expected !== rule)
    throw new Problem(409, "Who can hear you has just changed. Check, and send it again.");
  if (table.status === "playing" && table.seats[seat]!.standIn === "resigned") {
    throw new Problem(403, "You have resigned. You can talk again once the game is over.");
  }
  const text = rule === "courtesies" ? COURTESIES.find((each) => bare(each) === bare(words)) : words;
  if (!text)
    throw new Problem(422, `This game allows no advice. Until it ends you can say only: ${COURTESIES.join(" / ")}`);
  return { text, channel: channelsOf(table, seat)[rule === "team" ? "team" : "table"]! };
}

/** Counts a message on its author's desk, which is also how an erasure finds it. */
function count(services: Services, account: string, game: string): Promise<void> {
  return editDesk(services, account, game, ({ said = 0 }) => {
    if (said < MOST_MESSAGES) return { said: said + 1 };
    throw new Problem(
      422,
      `You have sent ${MOST_MESSAGES.toLocaleString("en")} messages at this table, which is the most.`,
    );
  });
}

/** A message with a `key` first reserves its place, so that sending it again can fill only that place. */
export async function say(services: Services, table: Table, seat: number, words: Say): Promise<void> {
  const { directory, keys } = services;
  const account = table.seats[seat]!.account!;
  const { text, channel } = allowed(table, seat, words);
  const slot = words.key && ROWS.slot(table.id, keys.mark("message", account, words.key, text));
  let place = slot && (await directory.get(slot))?.data;
  if (!place) {
    await count(services, account, table.id);
    const at = services.now();
    const data = { at, channel, id: sortable(at) + randomHex(3) };
    place = slot ? (await directory.change(slot, (row) => (row ? null : { data, due: at + SLOT_LIFE })))!.data : data;
  }
  await store(services, table.id, place, { at: place.at, account, text });
}

/** The mark is how a turn email finds the message. */
async function store(services: Services, game: string, { channel, id }: Slot, data: Message): Promise<void> {
  await editExtras(services, game, ({ lastMessage }) =>
    id > (lastMessage?.[channel] ?? "") ? { lastMessage: { ...lastMessage, [channel]: id } } : null,
  );
  await services.directory.put(ROWS.message(game, channel, id), { data }, null);
}
