import { CATALOGUE, findRules } from "../../core/games/registry.ts";
import { series } from "../../core/prose.ts";
import { defaultOptions, type Options } from "../../core/rules.ts";
import { digest } from "../../core/table/chain.ts";
import { create } from "../../core/table/decide.ts";
import type { Occupant } from "../../core/table/entry.ts";
import { begin } from "../../core/table/evolve.ts";
import { isOver, seatHeld, seatOffered, type Table } from "../../core/table/table.ts";
import { accountFor } from "../accounts/addresses.ts";
import type { Guest } from "../api/schemas/game.ts";
import { newId, randomHex } from "../keys.ts";
import { Problem, problemOf } from "../problem.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";
import { holdsCode, seatOf, viewerOf } from "./access.ts";
import { commit } from "./commit.ts";
import { editExtras } from "./extras.ts";
import { profileKeys } from "./names.ts";
import { summarize, writeMembership } from "./summary.ts";

export interface Setting extends Pick<Table, "rules" | "turnSeconds" | "spectators"> {
  options: Options;
  seats: Occupant[];
  salt?: string;
}

/** A salt is logged as its digest, as the log holds no free text. */
const salted = (salt: string | undefined) => (salt === undefined ? {} : { salt: digest(salt) });

export const typedMark = ({ keys }: Services, email: string): string => keys.mark("typed", email);

export async function occupantFor(services: Services, game: string, guest: Guest): Promise<Occupant> {
  if (guest.kind !== "invite") return guest;
  const { id } = await accountFor(services, guest.email);
  await editExtras(services, game, ({ typed = {} }) => ({
    typed: Object.fromEntries([...Object.entries(typed).slice(-40), [id, typedMark(services, guest.email)]]),
  }));
  return { kind: "invited", account: id };
}

/** Lists the game for its new player at once. If this fails, the worker does it, so the request must not fail. */
async function listed(services: Services, table: Table, account: string): Promise<Table> {
  await writeMembership(services, summarize(table), account).catch((error) =>
    services.report(error, { game: table.id }),
  );
  return table;
}

/** Gives `null` if the id is taken. */
export async function setTable(services: Services, game: string, by: string, setting: Setting): Promise<Table | null> {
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
  const table = begin(seed, entry);
  return (await services.log.append({ entry, table })) ? listed(services, table, by) : null;
}

export async function join(
  services: Services,
  id: string,
  by: string,
  { code, salt, seat: wanted }: { code?: string; salt?: string; seat?: number },
): Promise<Table> {
  const joined = await commit(services, id, (table) => {
    if (viewerOf(table, by, code) !== null) return null;
    const offered = seatOffered(table, by);
    if (offered !== null) return { type: "joined", by, seat: offered, ...salted(salt) };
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
