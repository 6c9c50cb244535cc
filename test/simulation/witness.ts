import { createHash } from "node:crypto";
import { begin, evolve } from "../../core/table/evolve.ts";
import { isPresent, seatHeld } from "../../core/table/table.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../core/time.ts";
import { entryOf } from "../../functions/store/log-item.ts";
import { LOCAL_NAMES } from "../../functions/store/tables.ts";

/** Allows for skewed clocks, and for a call that is on its way as quiet hours begin. */
const SLACK = 3 * SECOND;

const SUBJECTS = Object.entries({
  turn: /^Your turn in/,
  reminder: /^Time is running out/,
  nudge: /^Your friends are waiting/,
  timeout: /^A bot played for you/,
  over: /^(Game over|Table closed)/,
  closing: /^Closing soon/,
  inviteReminder: /^Reminder: /,
  invite: /invites you to play|offers you a seat/,
});

const OF_A_TURN = ["turn", "reminder"];

const bump = (counts, name) => (counts[name] = (counts[name] ?? 0) + 1);

/**
 * Sees every write and every email as it happens, and notes each broken promise. It judges notices by what reached the
 * mail server, not by the product's record of them. `grace` is how long the service may take over anything that is due.
 */
export class Witness {
  /** By id: the table, each entry, and the turns open after each. */
  games = new Map();
  /** By account id, and by address. */
  people = new Map();
  violations = [];
  counts = { moves: {}, games: {}, entries: {}, mail: {}, checks: {} };
  moves = 0;
  /** By name: how often a notice was called for, sent, and excused a repeat. */
  #notices = new Map();
  #unmarked = new Set();
  #trace = createHash("sha256");
  onEntry = (_game, _entry) => {};
  onTurnMail = (_game, _person) => {};

  constructor(
    readonly cloud,
    readonly grace,
  ) {
    cloud.witness = this;
  }

  /** Counts a check of a promise, and notes it if it is broken. */
  check(promise, holds, detail) {
    bump(this.counts.checks, promise);
    if (!holds) this.violations.push({ promise, detail: `${new Date(this.#now).toISOString()} ${detail()}` });
  }

  get #now() {
    return this.cloud.timeline.now;
  }

  /** A digest of every entry and email so far, with their times. */
  fingerprint = () => this.#trace.copy().digest("hex").slice(0, 16);

  notice(game, account, kind, turn = "") {
    const name = `${kind} ${turn} to ${account} in ${game}`;
    if (!this.#notices.has(name)) this.#notices.set(name, { name, occasions: 0, sent: 0, excused: 0 });
    return this.#notices.get(name);
  }

  failed(error) {
    this.check("no unexpected error", false, () => error.stack);
  }

  crashed(instance) {
    for (const send of this.#unmarked) {
      if (send.instance === instance && this.#unmarked.delete(send)) send.notice.excused++;
    }
  }

  written(tableName, item, instance) {
    if (tableName === LOCAL_NAMES.log) return this.#logged(item);
    if (!item.sk.S.startsWith("notice#")) return;
    const { fate, kind, account, seq } = JSON.parse(item.data.S);
    const marked = `${item.pk.S} ${account} ${kind} ${OF_A_TURN.includes(kind) ? seq : ""}`;
    const send =
      fate === "sent" && [...this.#unmarked].find((each) => each.instance === instance && each.of === marked);
    this.#unmarked.delete(send);
  }

  #logged(item) {
    const [id, entry] = [item.game.S, entryOf(item)];
    if (!this.games.has(id)) this.games.set(id, { id, entries: [], turnsAt: [], turns: [], sends: [], receipts: [] });
    const game = this.games.get(id);
    const follows = entry.seq === game.entries.length;
    this.check("a log only grows", follows, () => `entry ${entry.seq} of ${id} was written over`);
    if (!follows) return;
    const before = game.table;
    game.table = before ? evolve(before, entry) : begin(item.seed.S, entry);
    game.entries.push(entry);
    this.#trace.update(entry.hash);
    if (entry.type === "move") this.moves++;
    bump(entry.type === "move" ? this.counts.moves : this.counts.entries, entry.via ?? entry.type);
    if (entry.seq === 0) bump(this.counts.games, entry.rules);
    if (entry.via === "timeout") this.#timedOut(before, entry);
    this.#follow(game, before);
    this.onEntry(game, entry);
  }

  #clockRun(table, { account, wait }) {
    return (
      this.people.get(account).calendar.awake(wait.at, this.#now, [...table.pauses, ...(wait.stops ?? [])]) - wait.extra
    );
  }

  #timedOut(before, { seat: index, seq }) {
    const seat = before.seats[index];
    if (seat.timedOut?.seq === seat.wait.turn) return;
    const early = before.turnSeconds * SECOND - this.#clockRun(before, seat);
    this.check("no clock runs out early", early < SLACK, () => `entry ${seq} of ${before.id}, by ${early} ms`);
    this.notice(before.id, seat.account, "timeout").occasions++;
    if (this.people.get(seat.account).notices !== "each" || before.turnSeconds * SECOND < DAY) return;
    const { sent, name } = this.notice(before.id, seat.account, "reminder", seat.wait.turn);
    this.check("a reminder comes before the deadline", sent > 0, () => name);
  }

  /** Closes the turns that an entry ended, and opens those that it began. */
  #follow(game, before) {
    const { id, table, turns } = game;
    for (const [index, seat] of table.seats.entries()) {
      const key = seat.wait && `${seat.wait.turn} ${seat.account} ${isPresent(seat)}`;
      // A turn of several moves is judged at each, as a player's own act puts its notice off.
      const acted = before && seat.activeAt !== before.seats[index].activeAt;
      if (turns[index] && (turns[index].key !== key || acted)) this.checkTurn(game, before, index);
      if (turns[index]?.key !== key) turns[index] = key && { key, opened: this.#now, told: false };
      const guest = seat.kind === "invited" ? { ...seat.since, account: seat.account } : seat.heir;
      if (guest?.seq !== table.seq) continue;
      for (const kind of ["invite", "inviteReminder"]) this.notice(id, guest.account, kind).occasions++;
    }
    game.turnsAt.push(table.seats.map(({ account, wait }) => [account, wait?.turn]));
  }

  /** Judges a seat's turn as it ends, or as the run does. */
  checkTurn({ id, turns }, table, index) {
    const [seat, { opened, told }, now] = [table.seats[index], turns[index], this.#now];
    const about = () => `seat ${index} of ${id}, waited for since entry ${seat.wait.turn}`;
    if (!isPresent(seat)) return this.check("bots move", now - Math.max(opened, table.at) < this.grace, about);
    if (table.turnSeconds !== null) {
      const late = Math.min(this.#clockRun(table, seat) - table.turnSeconds * SECOND, now - table.at);
      this.check("no deadline is missed", late < this.grace, about);
    }
    const { notices, calendar } = this.people.get(seat.account);
    const alone = table.seats.filter(({ kind, standIn }) => kind === "person" && standIn !== "resigned").length === 1;
    const wanted = Math.max(
      Math.max(opened, seat.activeAt) + this.cloud.settings.noticeDelay,
      alone ? seat.activeAt + HOUR : 0,
    );
    const due = notices === "digest" ? calendar.mornings.find((at) => at > wanted + MINUTE) : wanted;
    const { sent } = this.notice(id, seat.account, "turn", seat.wait.turn);
    if (notices !== "none" && calendar.awake(due, now) > this.grace)
      this.check("each turn gets its notice", sent > 0 || told, () => `${about()}, by ${notices}`);
  }

  mailed(to, letter, instance, timesOut) {
    const person = this.people.get(to);
    if (/sign-in code/.test(letter.subject)) return void Object.assign(person, { codeMail: letter.subject });
    const text = JSON.stringify(letter.blocks);
    const kind = SUBJECTS.find(([, subject]) => subject.test(letter.subject))?.[0] ?? "digest";
    bump(this.counts.mail, kind);
    this.#trace.update(`${this.#now} ${to} ${letter.subject}`);
    const welcome = person.notices !== "none" && person.calendar.awake(this.#now - SLACK, this.#now + 1) > 0;
    this.check("no notice comes in quiet hours, on vacation or unwanted", welcome, () => `${kind} to ${to}`);
    const ids = [...text.matchAll(/\/games\/(\w{20})/g)].map(([, id]) => id);
    if (kind === "digest") return this.#digested(person, ids);
    // A letter about a table that never started has no link.
    if (ids.length === 0) return;
    const game = this.games.get(ids[0]);
    const ofTurn = OF_A_TURN.includes(kind);
    const seq = ofTurn && /"token":"\w+\.(\d+)\./.exec(text)[1];
    const turn = ofTurn ? game.turnsAt[seq].find(([account]) => account === person.id)[1] : "";
    const notice = this.notice(game.id, person.id, kind, turn);
    const allowed = Math.max(1, notice.occasions);
    if (++notice.sent > allowed) bump(this.counts.mail, "repeated");
    this.check("no notice is repeated without cause", notice.sent <= allowed + notice.excused, () => notice.name);
    if (timesOut) notice.excused++;
    else this.#unmarked.add({ instance, notice, of: `game#${game.id} ${person.id} ${kind} ${turn}` });
    if (kind === "turn") this.onTurnMail(game, person);
  }

  #digested(person, ids) {
    const morning = person.calendar.mornings.findLast((at) => at <= this.#now);
    this.check("a digest comes at most daily", person.digested !== morning, () => person.email);
    person.digested = morning;
    for (const id of ids) {
      const game = this.games.get(id);
      const turn = game.turns[seatHeld(game.table, person.id)];
      if (turn) turn.told = true;
      this.onTurnMail(game, person);
    }
  }
}
