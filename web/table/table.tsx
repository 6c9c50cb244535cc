import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { named } from "../../core/prose.ts";
import { Fold } from "../parts/fold.tsx";
import { lazy } from "../parts/lazy.tsx";
import { Stamp } from "../parts/post.tsx";
import { Boundary } from "../parts/states.tsx";
import { due } from "../shell/dates.ts";
import { useTitle } from "../shell/navigation.ts";
import { boardOf } from "./boards.ts";
import { Chat } from "./chat.tsx";
import { Dock } from "./dock.tsx";
import { MoveList } from "./moves.tsx";
import { Recap } from "./recap.tsx";
import { Announcements, Roster } from "./roster.tsx";
import { useSelection } from "./selection.ts";
import type { Sitting } from "./sitting.ts";
import { useDockHeight, useHiddenTarget, useLinkedPiece, useUncoveredPiece } from "./targets.ts";
import { pace } from "./wording.ts";
import "./table.css";

const Outcome = lazy(() => import("./outcome.tsx"));
const Plans = lazy(() => import("./plans.tsx"));
const Notes = lazy(() => import("./notes.tsx"));
const Options = lazy(() => import("./options.tsx"));

export function Table({ sitting, query }: { sitting: Sitting; query: URLSearchParams }): JSX.Element {
  const { game, players, names, path } = sitting;
  const selection = useSelection(sitting, query);
  const felt = useRef<HTMLElement>(null);
  const [unread, setUnread] = useState(0);
  useTitle(game.prompt ? `Your turn in ${game.name}` : game.name);
  const hidden = useHiddenTarget(felt, game.legal.length > 0 ? game.decision : null);
  useDockHeight(felt);
  useLinkedPiece(felt, query.has("move"));
  useUncoveredPiece(felt, [selection.move, selection.remark]);
  const Board = boardOf(game.rules);
  const playing = game.status === "playing";
  const seated = game.seat !== null;
  const deadline = seated && game.prompt && players.players[game.seat!]!.deadline;
  return (
    <div class="desk" data-seq={game.seq} data-status={game.status} data-turn={game.legal.length > 0}>
      <div class="desk-head">
        <a class="desk-home" href="/">
          <span class="spoken">My games</span>
        </a>
        <Stamp rules={game.rules} />
        <div>
          <h1>{game.name}</h1>
          <small>{deadline ? due(deadline) : pace(game)}</small>
        </div>
        <a class="button small" href={`/rules/${game.rules}?table=${game.id}`}>
          Rules
        </a>
      </div>
      <div class="desk-news">
        <Announcements sitting={sitting} />
        {!playing && <Outcome sitting={sitting} />}
        <Recap sitting={sitting} unread={unread} />
      </div>
      <div class="desk-play">
        <section ref={felt} aria-label="Board" tabindex={-1}>
          <Boundary>
            <Board
              view={game.view}
              names={names}
              legal={game.legal}
              selected={selection.move}
              onSelect={selection.select}
              onExplain={selection.explain}
            />
          </Boundary>
        </section>
        <Dock
          hidden={hidden}
          sitting={sitting}
          selection={selection}
          onConfirm={() => felt.current!.focus({ preventScroll: true })}
        />
      </div>
      <div class="desk-side">
        <div class="sheet folds">
          {playing && seated && (
            <Fold title="Your moves, as a list" badge={game.legal.length > 0 && String(game.legal.length)}>
              <MoveList sitting={sitting} selection={selection} />
            </Fold>
          )}
          {playing && seated && (
            <Fold id="plans" title="Plan ahead" badge={game.canPlan && "available"}>
              <Plans sitting={sitting} />
            </Fold>
          )}
          {seated && game.seats.filter(({ kind }) => kind === "person").length > 1 && (
            <Chat sitting={sitting} onUnread={setUnread} />
          )}
          <Fold title="The position, in words">
            <ul class="ruled">
              {game.position.map((line, index) => (
                <li key={index}>{named(line, names)}</li>
              ))}
            </ul>
          </Fold>
          {seated && (
            <Fold title="Private notes">
              <Notes path={path} />
            </Fold>
          )}
          {playing && seated && (
            <Fold title="Table options">
              <Options sitting={sitting} />
            </Fold>
          )}
          <a href={`${path}/replay/${game.seq}`}>Every move so far</a>
        </div>
        <Roster sitting={sitting} />
      </div>
    </div>
  );
}
