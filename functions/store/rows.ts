import type { Challenge } from "../accounts/codes.ts";
import type { Erasure } from "../accounts/erasure.ts";
import type { Profile } from "../accounts/profile.ts";
import type { Suspension } from "../audit/suspension.ts";
import type { Message, Slot } from "../games/chat.ts";
import type { Desk } from "../games/desk.ts";
import type { Extras } from "../games/extras.ts";
import type { RefusedMove } from "../games/moves.ts";
import type { Membership, Summary } from "../games/summary.ts";
import type { Notice } from "../notices/notice.ts";
import type { Key } from "./directory.ts";

type Empty = Record<string, never>;

const ofAccount = <T>(account: string, sk: string): Key<T> => ({ pk: `account#${account}`, sk });
const ofGame = <T>(game: string, sk: string): Key<T> => ({ pk: `game#${game}`, sk });

/** Every kind of row in the directory. Called without its last argument, a key is the prefix of all its kind. */
export const ROWS = {
  // Derived: the worker can rebuild these from the logs.
  summary: (game: string): Key<Summary> => ofGame(game, "summary"),
  membership: (account: string, game = ""): Key<Membership> => ofAccount(account, `member#${game}`),
  moveCount: (day = ""): Key<{ moves: number }> => ({ pk: "moves", sk: `day#${day}` }),

  // Kept: nothing else holds these.
  address: (email: string): Key<{ account: string }> => ({ pk: `address#${email}`, sk: "address" }),
  profile: (account: string): Key<Profile> => ofAccount(account, "profile"),
  session: (account: string, digest = ""): Key<Empty> => ofAccount(account, `session#${digest}`),
  desk: (account: string, game = ""): Key<Desk> => ofAccount(account, `desk#${game}`),
  notes: (account: string, game = ""): Key<{ text: string }> => ofAccount(account, `notes#${game}`),
  extras: (game: string): Key<Extras> => ofGame(game, "extras"),
  notice: (game: string, name = ""): Key<Notice> => ofGame(game, `notice#${name}`),
  refusal: (game: string, stamp = ""): Key<RefusedMove> => ofGame(game, `refusal#${stamp}`),
  message: (game: string, channel = "", stamp = ""): Key<Message> =>
    ofGame(game, `chat#${channel && `${channel}#`}${stamp}`),
  suspension: (account: string, stamp = ""): Key<Suspension> => ({ pk: `suspension#${account}`, sk: `at#${stamp}` }),

  // Timers: work for the clock.
  gamePoke: (game: string): Key<Empty> => ofGame(game, "poke"),
  accountPoke: (account: string): Key<Empty> => ofAccount(account, "reschedule"),
  digest: (account: string): Key<Empty> => ofAccount(account, "digest"),
  erasure: (account: string): Key<Erasure> => ofAccount(account, "erasure"),
  sweep: (): Key<{ until: number }> => ({ pk: "clock", sk: "sweep" }),

  // Short-lived.
  challenge: (digest: string): Key<Challenge> => ({ pk: `challenge#${digest}`, sk: "challenge" }),
  slot: (game: string, mark: string): Key<Slot> => ofGame(game, `slot#${mark}`),
  quota: (name: string): Key<{ used: number }> => ({ pk: `quota#${name}`, sk: "quota" }),
} as const;

/** Everything stored under an account. */
export const accountRows = (account: string): Key => ofAccount(account, "");

/** The account or game that a row belongs to. */
export const ownerOf = ({ pk }: Key): string => pk.slice(pk.indexOf("#") + 1);

/** The last argument of a row's key, such as the game of a membership. */
export const subjectOf = ({ sk }: Key): string => sk.slice(sk.lastIndexOf("#") + 1);

/** A number that sorts as text. */
export const sortable = (n: number, digits = 13): string => String(n).padStart(digits, "0");
