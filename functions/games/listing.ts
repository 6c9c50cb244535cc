import type { GameList } from "../api/schemas/game.ts";
import type { Services } from "../services.ts";
import { take } from "../store/directory.ts";
import { ROWS, subjectOf } from "../store/rows.ts";
import { namesOf, profileKeys } from "./names.ts";
import { accountList, type Standing, type Summary, standingOf, summarize } from "./summary.ts";

/** Active games are put in order within a page, so it is long enough to hold all of anyone's. */
const PAGE = { active: 500, over: 50 } as const;

type Listed = GameList["games"][number];

/** Stored summaries, except where this instance knows better or the worker has yet to write one. */
export async function summariesOf({ directory, log }: Services, ids: readonly string[]): Promise<Summary[]> {
  const found = await directory.getMany(ids.map(ROWS.summary));
  const summaries = ids.map(async (id) => {
    const stored = found(ROWS.summary(id))?.data;
    const table = stored ? log.remembered(id) : await log.read(id);
    if (!table || (stored && stored.seq >= table.seq)) return stored ?? [];
    const deadlines = stored?.deadlines.map((given, seat) =>
      given?.turn === table.seats[seat]!.wait?.turn ? given : null,
    );
    return summarize(table, deadlines);
  });
  return (await Promise.all(summaries)).flat();
}

/** One page of an account's games, latest first, from a rank down. `next` is the rank that follows it. */
async function pageOfGames(
  services: Services,
  account: string,
  standing: Exclude<Standing, "gone">,
  from?: string,
): Promise<{ summaries: Summary[]; next: string | undefined }> {
  const size = PAGE[standing];
  const range = { to: from, descending: true, page: size + 1 };
  const rows = await take(services.directory.listed(accountList(account, standing), range), size + 1);
  const summaries = await summariesOf(
    services,
    rows.slice(0, size).map(({ key }) => subjectOf(key)),
  );
  return { summaries: summaries.filter((summary) => standingOf(summary, account) !== "gone"), next: rows[size]?.rank };
}

function describe(summary: Summary, account: string, names: string[]): Listed {
  const { id, rules, status, seq, seats, waitingFor, result } = summary;
  const index = seats.findIndex((each) => each.kind === "person" && each.account === account);
  const seat = seats[index];
  return {
    ...{ id, rules, status, seq, waitingFor, result },
    names: names.map((name, each) => (["person", "bot"].includes(seats[each]!.kind) ? name : "")),
    yourTurn: waitingFor.includes(index) && !seat!.standIn,
    invited: !seat,
    away: status === "playing" && seat?.standIn === "away",
    seat: seat ? index : null,
    deadline: summary.deadlines[index]?.at ?? null,
    updatedAt: summary.at,
  };
}

function urgency({ yourTurn, invited, away, status }: Listed): number {
  return [yourTurn, invited || away, status === "playing" || status === "waiting", true].indexOf(true);
}

/** A cursor is a standing and a rank. */
export async function listGames(
  services: Services,
  account: string,
  { only, cursor }: { only?: "active" | "over"; cursor?: string },
): Promise<GameList> {
  const [at = only ?? "active", rank] = cursor?.split(".") ?? [];
  const active = at === "active" ? await pageOfGames(services, account, "active", rank) : null;
  const goesOn = !active || (!active.next && only !== "active");
  const over = goesOn ? await pageOfGames(services, account, "over", active ? undefined : rank) : null;
  const summaries = [
    ...new Map([active, over].flatMap((page) => page?.summaries ?? []).map((each) => [each.id, each])).values(),
  ];
  const found = await services.directory.getMany(summaries.flatMap(({ seats }) => profileKeys(seats)));
  const games = summaries.map((summary) => describe(summary, account, namesOf(summary.seats, found)));
  const soonest = ({ deadline }: Listed) => deadline ?? Number.MAX_SAFE_INTEGER;
  games.sort((a, b) => urgency(a) - urgency(b) || soonest(a) - soonest(b) || b.updatedAt - a.updatedAt);
  return { games, cursor: active?.next ? `active.${active.next}` : over?.next && `over.${over.next}` };
}

export async function activeGames(services: Services, account: string): Promise<Listed[]> {
  const games: Listed[] = [];
  let cursor: string | undefined;
  do {
    const page = await listGames(services, account, { only: "active", cursor });
    games.push(...page.games);
    cursor = page.cursor;
  } while (cursor);
  return games;
}
