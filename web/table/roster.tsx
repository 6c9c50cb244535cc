import type { JSX } from "preact";
import { capital, series } from "../../core/prose.ts";
import { Action } from "../parts/actions.tsx";
import { Seal } from "../parts/post.tsx";
import { api } from "../shell/api.ts";
import { day, isAhead, moment } from "../shell/dates.ts";
import { toast } from "../shell/toast.tsx";
import type { Sitting } from "./sitting.ts";

function Player({ sitting: { game, players, names }, seat }: { sitting: Sitting; seat: number }): JSX.Element {
  const { kind, level, standIn, offered } = game.seats[seat]!;
  const { deadline, vacationUntil, unreachable } = players.players[seat]!;
  const awaited = game.waitingFor.includes(seat);
  const marks = [
    game.sides[seat % game.sides.length],
    seat === game.host && "Host",
    kind === "bot" && `${capital(level)} bot`,
    standIn && (standIn === "away" ? "Away: a bot stands in" : "Resigned: a bot plays"),
    offered && "Handing over",
    isAhead(vacationUntil) && `On vacation until ${day(vacationUntil)}`,
    unreachable && "Mail is not arriving",
    awaited && deadline && `Due ${moment(deadline)}`,
  ];
  return (
    <li class="place">
      <Seal seat={seat} name={names[seat]!} kind={standIn ? "bot" : kind} />
      <div>
        <b>
          {names[seat]}
          {seat === game.seat && " (you)"}
        </b>
        <small>{marks.filter(Boolean).join(" · ")}</small>
      </div>
      {awaited && <span class="tag warning">To move</span>}
    </li>
  );
}

export function Roster({ sitting }: { sitting: Sitting }): JSX.Element {
  const { game, names, path } = sitting;
  const slow = game.waitingFor.filter(
    (seat) => seat !== game.seat && game.seats[seat]!.kind === "person" && !game.seats[seat]!.standIn,
  );
  return (
    <section class="sheet stack" aria-label="Players">
      <ul class="ruled">
        {game.seats.map((_, seat) => (
          <Player key={seat} sitting={sitting} seat={seat} />
        ))}
      </ul>
      {game.seat !== null && slow.length > 0 && (
        <Action
          look="small"
          run={() => api("POST", `${path}/nudge`).then(() => toast("A gentle reminder is on its way."))}
        >
          Nudge {series(slow.map((seat) => names[seat]!))}
        </Action>
      )}
    </section>
  );
}

/** What everyone at the table should know: a pause, a request for one, and any admin's look inside. */
export function Announcements({ sitting: { game, players, names, act } }: { sitting: Sitting }): JSX.Element {
  const own = game.seat === null ? null : game.seats[game.seat]!;
  const playing = game.status === "playing";
  const asking = names.filter((_, seat) => game.seats[seat]!.wantsPause);
  const pause = (wanted: boolean, text: string) =>
    own &&
    !own.standIn && (
      <Action look="small" run={() => act({ type: "pause", wanted })}>
        {text}
      </Action>
    );
  return (
    <>
      {playing && isAhead(game.pausedUntil) && (
        <div class="note spread">
          <p>The clocks are paused, until {day(game.pausedUntil)} at the latest. You can still move.</p>
          {pause(false, "Resume")}
        </div>
      )}
      {playing && asking.length > 0 && (
        <div class="note spread">
          <p>{series(asking)} asked to pause the clocks. It starts once everyone agrees.</p>
          {own?.wantsPause ? pause(false, "Withdraw") : pause(true, "Agree")}
        </div>
      )}
      {players.unsealings.map(({ at, reason }) => (
        <p key={at} class="note">
          An admin looked at this game’s hidden cards ({moment(at)}). Their reason: “{reason}”
        </p>
      ))}
    </>
  );
}
