import { faultText } from "../../core/audit/chain-check.ts";
import type { Passage } from "../../core/audit/frame.ts";
import type { Viewer } from "../../core/rules.ts";
import { digest } from "../../core/table/chain.ts";
import { isOver, seatHeld, type Table } from "../../core/table/table.ts";
import type { Audit, AuditEntry } from "../api/schemas/admin.ts";
import type { Frame } from "../api/schemas/audit.ts";
import { load } from "../games/commit.ts";
import { nameOfAccount, namesOf, profileKeys } from "../games/names.ts";
import { summarize } from "../games/summary.ts";
import { isId } from "../keys.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { type Found, take } from "../store/directory.ts";
import { ROWS } from "../store/rows.ts";
import { auditNotice, sealedNotices } from "./notices.ts";
import { chooseViewer, frameAt, toldEntry } from "./replay.ts";
import { listed } from "./search.ts";
import { type Checked, checkStored, isDatabaseError } from "./stored.ts";

const MOST_REFUSALS = 100;

/** Stands in an entry for the admin, when the act came from the command line. */
export const OPERATOR = "operator";

export function noSuchGame(): Problem {
  return new Problem(404, "There is no such game. Check its id or link.");
}

/** `admin` is `null` on the command line, where nobody is signed in. */
export function isSealed(table: Table, admin: string | null): boolean {
  return !isOver(table) && (admin === null || !table.unsealedBy.includes(admin));
}

function accountOf({ entry, table }: Passage): string | undefined {
  if ("admin" in entry) return entry.admin;
  if ("by" in entry) return entry.by;
  return entry.type === "move" ? (table.seats[entry.seat]?.account ?? undefined) : undefined;
}

function actorOf(passage: Passage, found: Found): string {
  const { entry, table } = passage;
  const account = accountOf(passage);
  if (account === OPERATOR) return "The operator";
  if ("admin" in entry) return `${nameOfAccount(found, entry.admin, "Unnamed")} (admin)`;
  const seat = entry.type === "move" ? entry.seat : seatHeld(table, account ?? "");
  if (seat !== null) return namesOf(table.seats, found)[seat] ?? "Nobody";
  return account ? nameOfAccount(found, account, "An unnamed player") : "The clock";
}

/** A damaged game may still say how it ended, through the snapshots that play relies on. */
async function headOf({ log }: Services, id: string, { passages, unproven }: Checked): Promise<Table | null> {
  const proven = passages.at(-1)?.table ?? null;
  return unproven.length === 0 ? proven : ((await log.read(id).catch(() => null)) ?? proven);
}

/** One step of a game, as an admin may see it. */
export async function inspectStep(
  services: Services,
  id: string,
  admin: string,
  seq?: string,
  asked?: Viewer,
): Promise<Frame> {
  try {
    const table = await load(services, id);
    return await frameAt(services, table, chooseViewer(table, isSealed(table, admin) ? null : "all", asked), seq);
  } catch (error) {
    if (error instanceof Problem || isDatabaseError(error)) throw error;
    services.report(error, { game: id });
    throw new Problem(409, "The stored log does not replay at this step. See the state of its chain.");
  }
}

/** The one source of the console's view of a game, its downloads and `turnpost audit`. */
export async function inspect(
  services: Services,
  id: string,
  admin: string | null,
  { from = 0, most = Number.POSITIVE_INFINITY } = {},
): Promise<Audit> {
  const { directory } = services;
  const checked = isId(id) ? await checkStored(services, id) : null;
  if (!checked) throw noSuchGame();
  const { fault, passages, unproven } = checked;
  const table = await headOf(services, id, checked);
  const sealed = !table || isSealed(table, admin);
  const detail = fault && faultText({ seq: null, detail: fault.detail, rule: sealed ? undefined : fault.rule });
  const chain = { sound: !fault, checked: passages.length, fault: fault && { seq: fault.seq, detail: detail! } };
  if (!table) return { game: null, sealed, seated: false, chain, entries: [], refusals: [], notices: [] };

  const unnarrated = { ...table, recent: [] };
  const all = [...passages, ...unproven.map((entry) => ({ entry, table: unnarrated, before: null }))];
  const onPage = ({ seq }: { seq: number }) => seq >= from && seq < from + most;
  const page = all.filter(({ entry }) => onPage(entry));
  const [refusals, rows] = await Promise.all([
    sealed ? [] : take(directory.under(ROWS.refusal(id), { descending: true, page: MOST_REFUSALS }), MOST_REFUSALS),
    take(directory.under(ROWS.notice(id))),
  ]);
  const tables = passages.map((passage) => passage.table);
  const notices = rows
    .map(({ data }) => data)
    .filter(onPage)
    .filter(sealed ? sealedNotices(services, tables) : () => true);
  const accounts = [...page.map(accountOf), ...notices.map(({ account }) => account)];
  const found = await directory.getMany([
    ROWS.extras(id),
    ...[table, ...tables].flatMap(({ seats }) => profileKeys(seats)),
    ...accounts.flatMap((account) => (account ? ROWS.profile(account) : [])),
  ]);
  const reasons = new Map(found(ROWS.extras(id))?.data.unsealings?.map(({ reason }) => [digest(reason), reason]));

  const auditEntry = (passage: Passage): AuditEntry => ({
    ...toldEntry(passage, sealed ? null : "all", found),
    actor: actorOf(passage, found),
    account: accountOf(passage),
    reason: passage.entry.type === "unsealed" ? reasons.get(passage.entry.reasonHash) : undefined,
    proven: passage.table !== unnarrated,
  });
  return {
    game: { ...listed(summarize(table), found, services.now()), id, hasClock: table.turnSeconds !== null },
    sealed,
    seated: admin !== null && (seatHeld(table, admin) !== null || admin in table.alumni),
    chain,
    entries: page.map(auditEntry),
    refusals: refusals.map(({ data: { at, seat, seen, move, detail } }) => {
      const { seats } = tables.findLast((each) => each.at <= at) ?? table;
      return { at, seat, by: namesOf(seats, found)[seat]!, seen, move, detail };
    }),
    notices: notices.map((notice) => auditNotice(notice, table, sealed, found)),
    cursor: all.some(({ entry }) => entry.seq >= from + most) ? String(from + most) : undefined,
  };
}
