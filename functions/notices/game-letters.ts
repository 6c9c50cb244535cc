import { receiptClaim } from "../../core/audit/receipt.ts";
import { company, named, numeral, series, sinceStart } from "../../core/prose.ts";
import { hasWon, isDraw } from "../../core/rules.ts";
import { LOBBY_LIFE } from "../../core/table/lobby.ts";
import { sight } from "../../core/table/sight.ts";
import { type Ending, rulesOf, seatHeld, type Table } from "../../core/table/table.ts";
import { MOST_MISSED } from "../../core/table/turns.ts";
import { duration, SECOND } from "../../core/time.ts";
import type { Profile } from "../accounts/profile.ts";
import { messagesFor, readableChannels } from "../games/chat.ts";
import { nameOfAccount } from "../games/names.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";
import type { Scene } from "../worker/scene.ts";
import { gameUrl, inZone } from "./account-letters.ts";
import type { Block, Letter } from "./letter.ts";
import type { Owed } from "./owed.ts";
import type { PushMessage } from "./push.ts";

/** With more legal moves than this, a letter has one button to the board instead. */
const MOST_BUTTONS = 8;
const MOST_MESSAGES = 10;

const ENDINGS: Record<Ending, string> = {
  cancelled: "The host cancelled the game.",
  expired: "The table never filled, and has closed.",
  abandoned: "The game ended, as no player was left.",
  admin: "An admin ended the game.",
};

/** Such as "GALO with Ann, Bo and 2 others". */
function title({ table, names }: Scene, seat: number): string {
  const others = names.filter((_, index) => index !== seat && ["person", "bot"].includes(table.seats[index]!.kind));
  return rulesOf(table).name + (others.length > 0 ? ` with ${company(others)}` : "");
}

/** Who won, or why nobody did. */
export function outcome({ result, ending }: Table, names: readonly string[]): string {
  if (!result) return ENDINGS[ending!];
  return isDraw(result) ? "It was a draw." : `${series(result.winners.map((seat) => names[seat]!))} won.`;
}

function receipt({ keys }: Services, table: Table): Block {
  const claim = receiptClaim(table);
  return { small: "Your receipt, to check the finished game against:", token: `${claim}.${keys.sign(claim)}` };
}

function open(services: Services, table: Table, label: string): Block {
  return { buttons: [{ label, url: gameUrl(services, table.id) }] };
}

async function unread(services: Services, { table, found }: Scene, { seat, account }: Owed): Promise<string[]> {
  const readTo = found(ROWS.desk(account, table.id))?.data.readTo ?? "";
  const last = found(ROWS.extras(table.id))?.data.lastMessage;
  if (!readableChannels(table, seat).some((channel) => (last?.[channel] ?? "") > readTo)) return [];
  const messages = await messagesFor(services, table, seat, { from: readTo }, MOST_MESSAGES);
  return messages
    .filter((message) => message.id > readTo && message.account !== account)
    .map(
      (message) =>
        `${nameOfAccount(found, message.account, "A player")}${message.team ? " (to your team)" : ""}: ${message.text}`,
    );
}

async function turnLetter(services: Services, scene: Scene, owed: Owed, { timeZone }: Profile): Promise<Letter> {
  const { table, names } = scene;
  const { prompt, recap, position, legal, choices } = sight(table, owed.seat);
  const words = (line: string) => named(line, names);
  const deadline = scene.timings[owed.seat]?.deadline;
  const buttons = legal.map((move, index) => ({
    label: words(choices[index]!.label),
    url: `${gameUrl(services, table.id)}?${new URLSearchParams({ seq: String(table.seq), move: JSON.stringify(move) })}`,
  }));
  const opening =
    { reminder: "Time is running out in", nudge: "Your friends are waiting in" }[owed.kind as string] ?? "Your turn in";
  return {
    subject: `${opening} ${title(scene, owed.seat)}`,
    blocks: [
      { heading: "Since your last move", items: sinceStart(recap).map(words) },
      { heading: "Unread messages", items: await unread(services, scene, owed) },
      { call: words(prompt!) },
      ...(deadline ? [{ text: `Move by ${inZone(deadline, timeZone)}, or a bot plays this turn for you.` }] : []),
      ...(buttons.length <= MOST_BUTTONS
        ? [{ buttons, choices: true }, { small: "Each shows the move on the board for you to confirm." }]
        : []),
      open(services, table, "Open the board"),
      { heading: "Your position", items: position.map(words) },
      receipt(services, table),
    ],
  };
}

function invitation(services: Services, { table, names, found }: Scene, { kind, seat, account: guest }: Owed): Letter {
  const { name, blurb } = rulesOf(table);
  const from = table.status === "waiting" ? seatHeld(table, table.host)! : seat;
  const { account } = table.seats[from]!;
  const sender = account ? found(ROWS.profile(account))?.data : undefined;
  // A name can be anything, so the address shows who is really asking. A rematch may go to people who met by a link.
  const isRematch = found(ROWS.extras(table.id))?.data.regulars?.includes(guest);
  const who = sender ? sender.name || (isRematch ? names[from]! : sender.email) : "An admin";
  const signed = sender?.name && !isRematch ? `${sender.name} (${sender.email})` : who;
  const deed = table.status === "waiting" ? `invites you to play ${name}` : `offers you a seat in a game of ${name}`;
  const pace = table.turnSeconds
    ? `You have ${duration(table.turnSeconds * SECOND)} for each turn`
    : "There is no clock";
  const seated = names.filter((_, index) => index !== seat && ["person", "bot"].includes(table.seats[index]!.kind));
  return {
    subject: `${kind === "inviteReminder" ? "Reminder: " : ""}${who} ${deed}`,
    blocks: [
      { text: `${signed} ${deed}. ${blurb}` },
      { text: `${pace}, and you are told when it is yours. At the table so far: ${series(seated)}.` },
      open(services, table, "See the invitation"),
      { small: "Sign in with this address to accept or decline. There is no password." },
    ],
  };
}

function endLetter(services: Services, scene: Scene, { seat }: Owed): Letter {
  const { table, names } = scene;
  const ranked = [...(table.result?.scores ?? []).entries()].sort(([, a], [, b]) => b - a);
  const scores = ranked.map(([index, score]) => `${names[index]}${index === seat ? " (you)" : ""}: ${numeral(score)}`);
  const subject = `${table.result && hasWon(table.result, seat) ? "Game over, and you won" : "Game over"}: ${title(scene, seat)}`;
  if (table.state === null)
    return { subject: `Table closed: ${title(scene, seat)}`, blocks: [{ text: outcome(table, names) }] };
  return {
    subject,
    blocks: [
      { call: outcome(table, names) },
      { heading: "Scores", items: scores },
      open(services, table, "See the result"),
      {
        heading: "How it ended",
        items: sight(table, seat)
          .recap.slice(-12)
          .map((line) => named(line, names)),
      },
      { text: "You can replay the game, or ask for a rematch, from its table." },
      receipt(services, table),
    ],
  };
}

function timeoutLetter(services: Services, scene: Scene, { seat }: Owed): Letter {
  const away = scene.table.seats[seat]!.standIn === "away";
  const text = away
    ? `Your time has run out ${MOST_MISSED} turns in a row, so a bot keeps your seat until you take it back.`
    : `Your time ran out, so a bot played that turn. You are still in the game. After ${MOST_MISSED} in a row, the bot keeps your seat until you take it back.`;
  return {
    subject: `A bot played for you in ${title(scene, seat)}`,
    blocks: [{ text }, open(services, scene.table, away ? "Take your seat back" : "Open the board")],
  };
}

function closingLetter(services: Services, scene: Scene, { seat }: Owed, { timeZone }: Profile): Letter {
  const when = inZone(scene.table.createdAt + LOBBY_LIFE, timeZone);
  const text = `This table has not filled, and closes on ${when}. Its host can invite someone else, or give the empty seats to bots.`;
  return {
    subject: `Closing soon: ${title(scene, seat)}`,
    blocks: [{ text }, open(services, scene.table, "Open the lobby")],
  };
}

/** Everything that a letter says of the game comes from what its seat may see. */
export async function gameLetter(services: Services, scene: Scene, owed: Owed, profile: Profile): Promise<Letter> {
  switch (owed.kind) {
    case "invite":
    case "inviteReminder":
      return invitation(services, scene, owed);
    case "over":
      return endLetter(services, scene, owed);
    case "timeout":
      return timeoutLetter(services, scene, owed);
    case "closing":
      return closingLetter(services, scene, owed, profile);
    default:
      return turnLetter(services, scene, owed, profile);
  }
}

/** A push shows on a locked screen, so it says only what a spectator could see. */
export function pushFor(services: Services, scene: Scene, { seat }: Owed): PushMessage {
  const { table, names } = scene;
  const body = named(sight(table, null).recap.slice(-2).join(" "), names).slice(0, 300);
  return { title: `Your turn in ${title(scene, seat)}`, body, url: gameUrl(services, table.id), tag: table.id };
}
