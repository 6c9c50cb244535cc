import { reachable } from "../../core/table/clock.ts";
import { DAY, HOUR } from "../../core/time.ts";
import { markUnreachable } from "../accounts/addresses.ts";
import type { Profile } from "../accounts/profile.ts";
import { spend } from "../accounts/quota.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";
import type { Scene } from "../worker/scene.ts";
import { deliver, LEASE, mark, type Parcel, Undelivered } from "./delivery.ts";
import { scheduleDigest } from "./digest.ts";
import { gameLetter, pushFor } from "./game-letters.ts";
import { isBounce } from "./mailer.ts";
import { isSettled, type Notice, type NoticeKind, noticeKey } from "./notice.ts";
import type { Owed } from "./owed.ts";
import { push } from "./push.ts";
import { footerFor } from "./unsubscribe.ts";
import { postToWebhook } from "./webhook.ts";

const NEVER = Number.POSITIVE_INFINITY;

/** Someone alone with bots counts as still playing for this long after they last acted. */
const STILL_PLAYING = HOUR;

/** A notice that waits for an earlier one to the same person, and is left out if that one came as late. */
const FOLLOWS: Partial<Record<NoticeKind, NoticeKind>> = { reminder: "turn", nudge: "turn", inviteReminder: "invite" };

/** One person's notices at one table, and how each stands. */
interface Round {
  scene: Scene;
  profile: Profile;
  notices: Partial<Record<NoticeKind, Notice>>;
}

function isAlone({ table }: Scene): boolean {
  return table.seats.filter(({ kind, standIn }) => kind === "person" && standIn !== "resigned").length === 1;
}

function isForDigest({ notices }: Profile, { kind }: Owed): boolean {
  return kind === "turn" && notices === "digest";
}

/** When a notice is wanted, quiet hours aside. */
function wantedAt({ settings }: Services, { scene, profile, notices }: Round, { kind, seat, from }: Owed): number {
  const { activeAt } = scene.table.seats[seat]!;
  const reminder = scene.timings[seat]?.reminder ?? NEVER;
  const left = isAlone(scene) ? Math.max(from, activeAt + STILL_PLAYING) : from;
  switch (kind) {
    case "push":
      return profile.devices.length > 0 && profile.notices === "each" && !notices.turn ? left : NEVER;
    case "turn": {
      const pushed = notices.push?.fate === "sent" ? notices.push.at : null;
      const waitsFrom = pushed ?? (from - activeAt < settings.noticeDelay ? from : null);
      if (waitsFrom === null) return left;
      return Math.max(left, Math.min(Math.max(waitsFrom, activeAt) + settings.noticeDelay, reminder));
    }
    case "reminder":
      return reminder;
    case "nudge":
      return notices.nudge?.at ?? NEVER;
    default:
      return from;
  }
}

function reasonToSkip({ scene, profile, notices }: Round, owed: Owed, wanted: number): string | null {
  const { table, found } = scene;
  const earlier = FOLLOWS[owed.kind] && notices[FOLLOWS[owed.kind]!];
  if (profile.suspended) return "The account is suspended.";
  if (profile.notices === "none") return "They chose no notices.";
  if (found(ROWS.desk(owed.account, table.id))?.data.muted) return "They muted this game.";
  if (profile.unreachable && owed.kind !== "push") return "Mail to their address has stopped.";
  if (earlier?.fate === "sent" && earlier.at >= wanted) return "They had just been sent another.";
  if (owed.kind === "nudge" && notices.reminder?.fate === "sent" && notices.reminder.at >= wanted)
    return "They had just been reminded.";
  const watched = owed.kind === "over" && table.status === "finished" && isAlone(scene);
  return watched && owed.from - table.seats[owed.seat]!.activeAt < STILL_PLAYING
    ? "They were playing alone with bots."
    : null;
}

/** Invitations go to people who have agreed to nothing, so they are capped. One past a cap waits. */
function invitationWait(services: Services, { scene: { table }, profile }: Round, owed: Owed): Promise<number | null> {
  const sender = table.status === "waiting" ? table.host : (table.seats[owed.seat]!.account ?? "admin");
  const daily = (most: number, ...of: string[]) => ({ of: ["invite", ...of], most, per: DAY });
  const quotas = [daily(20, sender, owed.account), daily(200, "from", sender), daily(60, "to", owed.account)];
  return spend(services, profile.signedIn ? quotas : [...quotas, daily(10_000, "newcomers")]);
}

/** A push is marked before it is sent, which saves a call: if a crash loses it, the email still follows. */
async function sendPush(
  services: Services,
  { scene, profile }: Round,
  owed: Owed,
  parcel: Parcel,
): Promise<Notice | null> {
  const message = pushFor(services, scene, owed);
  const row = await mark(services, parcel, { fate: "sent", attempts: 1 });
  if (!row || (await push(services, owed.account, profile.devices, message))) return row?.data ?? null;
  return (await mark(services, { ...parcel, row }, { fate: "failed", why: "No device took it." }))?.data ?? null;
}

async function sendMail(services: Services, round: Round, owed: Owed, parcel: Parcel): Promise<Notice | null> {
  const { scene, profile } = round;
  if (isForDigest(profile, owed)) {
    await scheduleDigest(services, owed.account, profile);
    return (await mark(services, parcel, { fate: "skipped", why: "It is in their daily digest." }))?.data ?? null;
  }
  const isInvitation = owed.kind === "invite" || owed.kind === "inviteReminder";
  const until = isInvitation && !parcel.row?.data.attempts ? await invitationWait(services, round, owed) : null;
  if (until)
    return (await mark(services, parcel, { fate: "queued", until, why: "A daily cap was reached." }))?.data ?? null;
  const letter = { ...(await gameLetter(services, scene, owed, profile)), footer: footerFor(services, owed.account) };
  return deliver(services, parcel, () =>
    services.mail(profile.email, letter).catch(async (error: unknown) => {
      if (!isBounce(error)) throw error;
      await markUnreachable(services, profile.email, "bounce");
      throw new Undelivered("The mail server refused the address.", "never");
    }),
  );
}

/** Moves one notice on as far as it can go now, and gives when to come back to it. */
async function advance(services: Services, round: Round, owed: Owed): Promise<number> {
  const { table, found } = round.scene;
  const { notices, profile } = round;
  const follows = FOLLOWS[owed.kind];
  if (isSettled(notices[owed.kind]) || (follows && !isSettled(notices[follows]))) return NEVER;
  const wanted = wantedAt(services, round, owed);
  if (wanted === NEVER) return NEVER;
  const now = services.now();
  const soonest = Math.max(now, wanted, notices[owed.kind]?.until ?? 0);
  // The digest keeps quiet hours itself. A turn held until they end would miss that morning's.
  const due = isForDigest(profile, owed) ? soonest : reachable(profile, soonest);
  if (due > now) return due;
  const parcel = { game: table.id, topic: owed, row: found(noticeKey(table.id, owed)) };
  const why = reasonToSkip(round, owed, wanted);
  const send = owed.kind === "push" ? sendPush : sendMail;
  const notice = why
    ? (await mark(services, parcel, { fate: "skipped", why }))?.data
    : await send(services, round, owed, parcel);
  // Without a notice, another worker has the row. Its push counts as sent, so that the email still waits for it.
  notices[owed.kind] = notice ?? {
    ...owed,
    at: now,
    attempts: 1,
    ...(owed.kind === "push" ? { fate: "sent" } : { fate: "sending", until: now + LEASE }),
  };
  return notices[owed.kind]!.until ?? NEVER;
}

async function sendToSeat(services: Services, scene: Scene, owed: readonly Owed[]): Promise<number> {
  const { table, found } = scene;
  const notices = Object.fromEntries(owed.map((each) => [each.kind, found(noticeKey(table.id, each))?.data]));
  let next = NEVER;
  for (const each of owed) {
    const profile = found(ROWS.profile(each.account))?.data;
    if (profile) next = Math.min(next, await advance(services, { scene, profile, notices }, each));
  }
  return next;
}

/** Sends every notice that is due, and gives the time of the next; infinity if there is none. */
export async function sendNotices(services: Services, scene: Scene): Promise<number> {
  const sending = [...scene.owed.map((owed) => sendToSeat(services, scene, owed)), postToWebhook(services, scene)];
  // On Lambda, work left running when another seat's fails would freeze between its send and its mark.
  await Promise.allSettled(sending);
  return Math.min(...(await Promise.all(sending)));
}
