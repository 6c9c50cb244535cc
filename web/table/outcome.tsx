import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { numeral, series } from "../../core/prose.ts";
import { hasWon, type Result } from "../../core/rules.ts";
import type { Game } from "../../functions/api/schemas/game.ts";
import { Action } from "../parts/actions.tsx";
import { Postmark } from "../parts/post.tsx";
import { api, download, salt } from "../shell/api.ts";
import { navigate } from "../shell/navigation.ts";
import type { Sitting } from "./sitting.ts";
import { ENDINGS, verdict } from "./wording.ts";
import "./outcome.css";

interface StandingsProps {
  result: Result;
  game: Game;
  names: string[];
}

function Standings({ result, game: { sides, seat: own }, names }: StandingsProps): JSX.Element {
  const { winners, scores } = result;
  const players = names.map((name, seat) => (seat === own ? `${name} (you)` : name));
  const won = (seat: number) => Number(hasWon(result, seat));
  // Teammates share a score, so a side has one row, under its first seat.
  const order = [...(sides.length > 0 ? sides : scores).keys()].sort(
    (a, b) => won(b) - won(a) || scores[b]! - scores[a]!,
  );
  const close = order.some(
    (seat) => !winners.includes(seat) && winners.some((winner) => scores[seat]! >= scores[winner]!),
  );
  return (
    <>
      <ol class="standings" aria-label="Final scores">
        {order.map((seat) => (
          <li key={seat}>
            <span>
              {sides[seat] ?? players[seat]} {won(seat) > 0 && <span class="tag warning">Winner</span>}
              {sides.length > 0 && <small>{series(players.filter((_, each) => each % sides.length === seat))}</small>}
            </span>
            <b>{numeral(scores[seat]!)}</b>
          </li>
        ))}
      </ol>
      <small>
        {close && "The scores alone did not settle it: the last moves say what did. "}The board shows how each score was
        made.
      </small>
    </>
  );
}

export default function Outcome({ sitting: { game, players, names, path } }: { sitting: Sitting }): JSX.Element {
  const { result, seat } = game;
  useEffect(() => scrollTo(0, 0), []);
  async function rematch(): Promise<void> {
    navigate(`/games/${(await api<Game>("POST", `${path}/rematch`, { salt: salt() })).id}`);
  }
  return (
    <section class="airmail stack outcome" aria-label="Result">
      <div class="spread">
        <h2>{result ? verdict(result, seat, names) : "No result"}</h2>
        <Postmark text={seat !== null && result && hasWon(result, seat) ? "Well played" : "Game over"} />
      </div>
      {result ? <Standings result={result} game={game} names={names} /> : <p>{ENDINGS[game.ending!]}</p>}
      <div class="row">
        {seat !== null && (
          <Action look="primary small" run={rematch}>
            {players.rematch ? "Join the rematch" : "Rematch"}
          </Action>
        )}
        <a class="button small" href={`${path}/replay/0`}>
          Replay
        </a>
        <Action look="small" run={() => download(`${path}/export`, `turnpost-${game.rules}-${game.id}.json`)}>
          Export
        </Action>
      </div>
    </section>
  );
}
