import { localTime, reachable, type Schedule } from "../../core/table/clock.ts";
import { markUnreachable } from "../accounts/addresses.ts";
import { activeGames } from "../games/listing.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";
import { digestLetter } from "./account-letters.ts";
import { LEASE } from "./delivery.ts";
import { isBounce } from "./mailer.ts";
import { footerFor } from "./unsubscribe.ts";

const DIGEST_TIME = "08:00";

function nextMorning({ timeZone }: Schedule, now: number): number {
  const today = localTime(now, timeZone, DIGEST_TIME, 0);
  return today > now ? today : localTime(now, timeZone, DIGEST_TIME, 1);
}

/** It always writes, so that a digest being sent at this moment sees that there is more to come. */
export async function scheduleDigest(services: Services, account: string, schedule: Schedule): Promise<void> {
  await services.directory.change(ROWS.digest(account), (row) => ({
    data: {},
    due: row?.due ?? nextMorning(schedule, services.now()),
  }));
}

/** The timer's own row is the claim: moving it on by a lease keeps other clocks away, and retries a failure. */
export async function sendDigest(services: Services, account: string): Promise<void> {
  const { directory } = services;
  const key = ROWS.digest(account);
  const found = await directory.getMany([key, ROWS.profile(account)]);
  const [row, profile, now] = [found(key), found(ROWS.profile(account))?.data, services.now()];
  if (!row || row.due! > now) return;
  if (!profile || profile.notices === "none" || profile.unreachable || profile.suspended)
    return void (await directory.remove(row));
  const awake = reachable(profile, now);
  // A vacation may be cut short, so a digest that is held is looked at again each morning.
  const due = awake > now ? Math.min(awake, nextMorning(profile, now)) : now + LEASE;
  const claim = await directory.put(key, { data: {}, due }, row);
  if (!claim || awake > now) return;
  const waiting = (await activeGames(services, account)).filter(({ yourTurn }) => yourTurn);
  const desks = await directory.getMany(waiting.map(({ id }) => ROWS.desk(account, id)));
  const games = waiting.filter(({ id }) => !desks(ROWS.desk(account, id))?.data.muted);
  if (games.length > 0) {
    const letter = { ...digestLetter(services, games, profile.timeZone), footer: footerFor(services, account) };
    await services.mail(profile.email, letter).catch(async (error: unknown) => {
      if (!isBounce(error)) throw error;
      await markUnreachable(services, profile.email, "bounce");
    });
  }
  if (!(await directory.remove(claim)))
    await directory.change(key, () => ({ data: {}, due: nextMorning(profile, now) }));
}
