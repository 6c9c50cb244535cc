import { CATALOGUE, findRules } from "../../core/games/registry.ts";
import { canonical } from "../../core/json.ts";
import { series } from "../../core/prose.ts";
import { defaultOptions, type Options } from "../../core/rules.ts";
import { digest } from "../../core/table/chain.ts";
import { ALWAYS_THERE, inheritedTime } from "../../core/table/clock.ts";
import { create } from "../../core/table/decide.ts";
import type { Event, Occupant } from "../../core/table/entry.ts";
import { begin } from "../../core/table/evolve.ts";
import type { Step } from "../../core/table/resend.ts";
import { isOver, isPresent, seatHeld, seatOffered, type Table } from "../../core/table/table.ts";
import { accountFor, findAccount } from "../accounts/addresses.ts";
import type { Order } from "../api/schemas/game.ts";
import { newId, randomHex } from "../keys.ts";
import { Problem, problemOf } from "../problem.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";
import { holdsCode, seatOf, viewerOf } from "./access.ts";
import { commit, load } from "./commit.ts";
import { editExtras } from "./extras.ts";
import { noteTyped } from "./guests.ts";
import { profileKeys } from "./names.ts";
import { summarize, writeMemberships } from "./summary.ts";

interface Setting extends Pick<Table, "rules" | "turnSeconds" | "spectators"> {
  options: Options;
  seats: Occupant[];
  salt?: string;
}

/** A salt is logged as its digest, as the log holds no free text. */
const salted = (salt: string | undefined) => (salt === undefined ? {} : { salt: digest(salt) });

/** Lists the game for its new player at once. If this fails, the worker does it, so the request must not fail. */
async function listed(services: Services, table: Table, account: string): Promise<Table> {
  await writeMemberships(services, summarize(table), [account]).catch((error) =>
    services.report(error, { game: table.id }),
  );
  return table;
}

/** A game's first step. It throws the refusal, if there is one. */
function opening(services: Services, game: string, by: string, setting: Setting): Step {
  const rules = findRules(setting.rules);
  if (!rules)
    throw new Problem(
      422,
      `There is no such game. Choose ${series(
        CATALOGUE.map(({ id }) => id),
        "or",
      )}.`,
    );
  const { seats, turnSeconds, spectators } = setting;
  const options = { ...defaultOptions(rules), ...setting.options };
  const seed = randomHex(32);
  const creation = { game, by, rules: rules.id, version: rules.version, options, seats, turnSeconds, spectators };
  const entry = create(seed, { ...creation, ...salted(setting.salt) }, services.now());
  if ("refused" in entry) throw problemOf(entry);
  return { entry, table: begin(seed, entry) };
}

/** Gives `null` if the id is taken. */
async function setTable(services: Services, game: string, by: string, setting: Setting): Promise<Table | null> {
  const step = opening(services, game, by, setting);
  return (await services.log.append(step)) ? listed(services, step.table, by) : null;
}

/** An order with a `key` always gives the same id, so sending it again finds the table that it set. */
export async function newGame(services: Services, by: string, { salt, ...order }: Order): Promise<Table> {
  const id = order.key === undefined ? newId() : digest(services.keys.mark("game", by, canonical(order))).slice(0, 20);
  const settingWith = async (accountOf: (email: string) => Promise<string>): Promise<Setting> => {
    const seats = order.seats.map(async (seat): Promise<Occupant> => {
      if (seat.kind === "me") return { kind: "person", account: by };
      return seat.kind === "invite" ? { kind: "invited", account: await accountOf(seat.email) } : seat;
    });
    return { ...order, salt, seats: await Promise.all(seats) };
  };
  // A trial with new addresses standing for their accounts, so that an order that is refused stores nothing.
  opening(services, id, by, await settingWith(async (email) => (await findAccount(services, email))?.id ?? email));
  const setting = await settingWith(async (email) => (await accountFor(services, email)).id);
  await noteTyped(
    services,
    id,
    0,
    order.seats.flatMap((seat) => (seat.kind === "invite" ? seat.email : [])),
  );
  const table = (await setTable(services, id, by, setting)) ?? (await load(services, id));
  viewerOf(table, by);
  return table;
}

/** The log knows nobody's quiet hours or vacation, so the entry says how much of the turn they have left to an heir. */
async function inheritedClock({ directory, now }: Services, table: Table, index: number): Promise<{ clock?: number }> {
  const seat = table.seats[index]!;
  if (!seat.wait || !isPresent(seat)) return {};
  const schedule = (await directory.get(ROWS.profile(seat.account!)))?.data ?? ALWAYS_THERE;
  const clock = inheritedTime(table, seat, schedule, now());
  return clock === undefined ? {} : { clock };
}

export async function join(
  services: Services,
  id: string,
  by: string,
  { code, salt, seat: wanted }: { code?: string; salt?: string; seat?: number },
): Promise<Table> {
  const joined = await commit(services, id, async (table): Promise<Event | null> => {
    if (viewerOf(table, by, code) !== null) return null;
    const offered = seatOffered(table, by);
    if (offered !== null)
      return {
        type: "joined",
        by,
        seat: offered,
        ...salted(salt),
        ...(await inheritedClock(services, table, offered)),
      };
    if (!holdsCode(table, code)) throw new Problem(403, "You need the table's invitation link. Ask its host for it.");
    const seat = wanted ?? table.seats.findIndex(({ kind }) => kind === "open");
    if (seat < 0) throw new Problem(409, "Every seat here is taken, or kept for someone invited by email.");
    return { type: "joined", by, seat, ...salted(salt) };
  });
  return listed(services, joined, by);
}

/** The first to ask sets the new table and invites the rest; anyone who asks later joins it. */
export async function rematch(services: Services, old: Table, by: string, salt: string | undefined): Promise<Table> {
  seatOf(old, by);
  if (!isOver(old) || old.state === null) throw new Problem(409, "A rematch can start once this game has been played.");
  const found = await services.directory.getMany([ROWS.extras(old.id), ...profileKeys(old.seats)]);
  const earlier = found(ROWS.extras(old.id))?.data.rematch;
  const asked = earlier ? await services.log.read(earlier) : null;
  const stale = asked?.status === "cancelled" ? earlier : undefined;
  if (asked && !stale && (seatHeld(asked, by) ?? seatOffered(asked, by)) === null)
    throw new Problem(
      409,
      "The rematch no longer keeps a seat for you. Ask its host for the link, or set a new table.",
    );
  const id = (await editExtras(services, old.id, (extras) => (extras.rematch === stale ? { rematch: newId() } : null)))
    .rematch!;
  const seats = old.seats.map(({ account, level }, seat): Occupant => {
    if (!account || !found(ROWS.profile(account))) return { kind: "bot", level };
    return { kind: seat === seatHeld(old, by) ? "person" : "invited", account };
  });
  const regulars = old.seats.flatMap(({ account }) => account ?? []);
  await editExtras(services, id, (extras) => (extras.regulars ? null : { regulars }));
  return (await setTable(services, id, by, { ...old, seats, salt })) ?? join(services, id, by, { salt });
}
