import type { JSX } from "preact";
import { company, series } from "../../core/prose.ts";
import type { GameList } from "../../functions/api/schemas/game.ts";
import { Stamp } from "../parts/post.tsx";
import { ago, due } from "../shell/dates.ts";
import { verdict } from "../table/wording.ts";

export type Summary = GameList["games"][number];

function standing(game: Summary): string {
  if (game.result) return verdict(game.result, game.seat, game.names);
  if (game.status === "cancelled") return "Cancelled";
  if (game.invited) return "You are invited";
  if (game.status === "waiting") return "Waiting for players";
  if (game.away) return "A bot is keeping your seat";
  if (game.yourTurn) return game.deadline ? due(game.deadline) : "Your move, with no clock";
  return `Waiting for ${series(game.waitingFor.map((seat) => game.names[seat]!))}`;
}

/** One game in a list. */
export function Envelope({ game, name }: { game: Summary; name: string }): JSX.Element {
  const others = game.names.filter((each, seat) => each && seat !== game.seat);
  return (
    <li>
      <a class={`envelope ${game.yourTurn || game.invited ? "airmail" : "sheet"}`} href={`/games/${game.id}`}>
        <div>
          <h3>{name}</h3>
          {others.length > 0 && <p class="company">with {company(others)}</p>}
          <p class="standing">{standing(game)}</p>
          <small>Last news {ago(game.updatedAt)}</small>
        </div>
        <Stamp rules={game.rules} />
      </a>
    </li>
  );
}
