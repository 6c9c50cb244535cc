import { seatOf, type Viewer } from "../../rules.ts";
import { drawsOf, nextRecipient, undealt } from "./bushido.ts";
import { type CardName, nameOf, spread } from "./cards.ts";
import { clanOf } from "./clans.ts";
import { HEXES, STRONGHOLDS } from "./map.ts";
import { waitingFor } from "./play.ts";
import { type Holdings, holdings } from "./result.ts";
import { type Deed, LAST_ROUND, ownerOf, type Phase, type Reveal, type State, type Task } from "./state.ts";

export interface HexView {
  name: string;
  stronghold: boolean;
  owner: number | null;
  units: number;
}

export interface PlayerView {
  /** The size of the hand, counting a sealed card. */
  held: number;
  /** Whether they have sealed a vote, card or gift in this phase. */
  hasSealed: boolean;
  /** Null for another player's hand. */
  hand: CardName[] | null;
  /** Null where it is hidden, or there is none. */
  vote: number | null;
  sealed: CardName | null;
  gift: CardName | null;
  /** For this player and whoever dealt to them: the cards just dealt, and those that the dealer is sure of. */
  dealt: CardName[];
  known: CardName[];
  /** For the Daimyo: what is set aside for this player. */
  parcel: CardName[];
}

export interface ClanView extends Holdings {
  daimyo: number | null;
  /** How many cards its Daimyo draws in this round's Bushido, as things stand. */
  draws: number;
  /** Whom its Daimyo deals to next. */
  recipient: number | null;
  /** Only for its Daimyo, while dealing. */
  bushido: { drawn: CardName[]; undealt: CardName[] } | null;
  /** Only for whoever dealt last: the cards that they discarded. */
  spare: CardName[];
}

export interface RevealView extends Omit<Reveal, "cards"> {
  cards: CardName[];
}

export interface View {
  seat: number | null;
  round: number;
  lastRound: number;
  phase: Phase;
  waiting: number[];
  hexes: HexView[];
  players: PlayerView[];
  clans: ClanView[];
  tasks: Task[];
  /** The latest few, newest first. */
  reveals: RevealView[];
  /** What has been done since the latest reveal. */
  deeds: Deed[];
}

export function view(state: State, viewer: Viewer): View {
  const is = (seat: number | null): boolean => viewer === "all" || (seat !== null && viewer === seat);
  const { phase } = state;
  return {
    seat: seatOf(viewer),
    round: state.round,
    lastRound: LAST_ROUND,
    phase,
    waiting: waitingFor(state),
    hexes: HEXES.map(({ name }, hex) => ({
      name,
      stronghold: STRONGHOLDS.includes(hex),
      owner: ownerOf(state, hex),
      units: state.units[hex]!,
    })),
    players: state.players.map(({ hand, sealed, gift, dealt, known, parcel }, seat) => {
      const { daimyo, dealer } = state.clans[clanOf(seat)]!;
      return {
        held: hand.length,
        hasSealed: sealed !== null,
        hand: is(seat) ? hand.map(nameOf) : null,
        vote: state.votes[seat] ?? (is(seat) ? sealed : null),
        sealed: is(seat) && sealed !== null && phase !== "vote" ? nameOf(sealed) : null,
        gift: (is(seat) || is(daimyo)) && gift !== null ? nameOf(gift) : null,
        dealt: is(seat) || is(dealer) ? dealt.map(nameOf) : [],
        known: is(seat) || is(dealer) ? known.map(nameOf) : [],
        parcel: is(daimyo) ? parcel.map(nameOf) : [],
      };
    }),
    clans: state.clans.map(({ daimyo, dealer, drawn, spare }, clan) => ({
      daimyo,
      ...holdings(state, clan),
      draws: drawsOf(state, clan),
      recipient: phase === "deal" ? nextRecipient(state, clan) : null,
      bushido:
        phase === "deal" && is(daimyo)
          ? { drawn: drawn.map(nameOf), undealt: spread(undealt(state, clan)).map(nameOf) }
          : null,
      spare: is(dealer) ? spare.map(nameOf) : [],
    })),
    tasks: state.tasks.map(({ seat, type }) => ({ seat, type })),
    reveals: state.reveals.map(({ round, cards, daimyo, disciplines, dominant }) => ({
      round,
      cards: cards.map(nameOf),
      daimyo: [...daimyo],
      disciplines: [...disciplines],
      dominant,
    })),
    deeds: state.deeds.map(({ seat, action }) => ({ seat, action: { ...action } })),
  };
}
