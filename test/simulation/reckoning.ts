import { canonical, same } from "../../core/json.ts";
import { checkStored } from "../../functions/audit/stored.ts";
import { membersOf, standingOf, summarize } from "../../functions/games/summary.ts";
import { ROWS } from "../../functions/store/rows.ts";

/** A seat's only move may play itself just before its player sends it, who is then told that it was made. */
function playedItself({ seat, seen, move }, entries) {
  const next = entries.find((entry) => entry.seq > seen && entry.type === "move" && entry.seat === seat);
  return ["forced", "auto"].includes(next?.via) && same(next.move, move);
}

/** Holds what players sent, and were told, against what the stored log has. */
export function checkMoves(check, { id, sends, receipts }, entries) {
  const nameOf = ({ seat, seen, move }) => `seat ${seat}, seen ${seen}, ${canonical(move)} in ${id}`;
  const takenBack = new Set(entries.flatMap((entry) => (entry.type === "tookBack" ? entry.of : [])));
  const sent = new Set(sends.map(nameOf));
  const logged = new Map();
  for (const entry of entries.filter(({ via }) => via === "hand")) {
    const name = nameOf(entry);
    check("no move is doubled", sent.has(name) && !logged.has(name), () => name);
    logged.set(name, entry.seq);
  }
  for (const send of sends) {
    const seq = logged.get(nameOf(send));
    const made = seq !== undefined || playedItself(send, entries);
    if (send.acknowledged) check("no acknowledged move is lost", made, () => nameOf(send));
    else if (send.refused) check("no refused move stands", seq === undefined || takenBack.has(seq), () => nameOf(send));
  }
  for (const { seq, receipt } of receipts) {
    check("every receipt matches the log", entries[seq]?.hash === receipt, () => `entry ${seq} of ${id}`);
  }
}

async function checkDerived(witness, check, { id, table, entries }) {
  const { directory } = witness.cloud.stores;
  const row = await directory.get(ROWS.summary(id));
  const summary = summarize(table, row?.data.deadlines);
  check("derived rows converge", same(row?.data, summary), () => `the summary of ${id} is at ${row?.data.seq}`);
  const { now } = witness.cloud.timeline;
  const isAwake = (account) => witness.people.get(account).calendar.awake(now - witness.grace, now) === witness.grace;
  if (table.end?.at < now - witness.grace && membersOf(summary).every(isAwake))
    check("derived rows converge", row?.due === undefined, () => `${id} is over, and has a timer`);
  const everyone = new Set(JSON.stringify(entries).match(/(?<="(by|account|to)":")\w{20}(?=")/g));
  for (const account of everyone) {
    const { standing = "gone" } = (await directory.get(ROWS.membership(account, id)))?.data ?? {};
    const member = membersOf(summary).includes(account) ? "member" : "former member";
    check(
      "derived rows converge",
      standing === standingOf(summary, account),
      () => `${id} is ${standing} for ${member} ${account}`,
    );
  }
}

/** The last checks of one game, once the service has had time to catch up with it. */
export async function reckon(witness, game) {
  const check = witness.check.bind(witness);
  const { fault, passages, unproven } = await checkStored(witness.cloud.stores, game.id);
  check("every log verifies", !fault, () => `${game.id} at ${fault.seq}: ${fault.detail}`);
  checkMoves(check, game, [...passages.map(({ entry }) => entry), ...unproven]);
  await checkDerived(witness, check, game);
  const { id, table } = game;
  for (const [index, { kind, account, standIn, wait }] of table.seats.entries()) {
    if (wait) witness.checkTurn(game, table, index);
    if (!table.result || kind !== "person" || standIn === "resigned") continue;
    const { notices, calendar } = witness.people.get(account);
    const company = table.seats.some((seat) => seat.account && seat.account !== account && seat.standIn !== "resigned");
    if (company && notices !== "none" && calendar.awake(table.end.at, witness.cloud.timeline.now) > witness.grace)
      check("each player hears the result", witness.notice(id, account, "over").sent > 0, () => `${account} in ${id}`);
  }
}

/** Checks every game, and gives the run's report. */
export async function verdict(witness) {
  await witness.cloud.lull();
  for (const game of witness.games.values()) await reckon(witness, game);
  const { moves, counts, violations, cloud } = witness;
  const endings = {};
  for (const { table } of witness.games.values()) {
    const ending = table.ending ?? table.status;
    endings[ending] = (endings[ending] ?? 0) + 1;
  }
  return { violations, total: moves, ...counts, endings, faults: cloud.struck, fingerprint: witness.fingerprint() };
}
