import type { ComponentChildren, JSX } from "preact";
import type { Level } from "../../core/bots/levels.ts";
import { Stamp } from "../parts/post.tsx";
import { Pending } from "../parts/states.tsx";
import { type Listing, playerRange, useCatalogue } from "../shell/catalogue.ts";
import { navigate } from "../shell/navigation.ts";
import { type Memo, memo } from "../shell/store.ts";
import "./shelf.css";

/** The game that a press of "Play now" asked for. It waits through sign-in, and a mere link cannot set it. */
export const wish: Memo<{ rules: string; level: Level }> = memo("wish");

interface PlayNowProps {
  game: Listing;
  level?: Level;
  look?: string;
  children?: ComponentChildren;
}

export function PlayNow({ game, level = "normal", look = "primary", children }: PlayNowProps): JSX.Element {
  function play(): void {
    wish.set({ rules: game.id, level });
    navigate(`/play/${game.id}`);
  }
  return (
    <button type="button" class={`button ${look}`} onClick={play}>
      {children ?? (
        <>
          Play now<span class="spoken">: {game.name}, against bots</span>
        </>
      )}
    </button>
  );
}

export function traits(game: Listing): string {
  return `${playerRange(game)}${game.sides.length > 0 ? ", in teams" : ""}`;
}

export function Shelf({ heading: Heading = "h3" }: { heading?: "h2" | "h3" }): JSX.Element {
  const games = useCatalogue();
  if (!games.value) return <Pending of={games} />;
  return (
    <ul class="shelf">
      {games.value.map((game) => (
        <li key={game.id} class="sheet postcard">
          <div>
            <Heading>
              <a href={`/rules/${game.id}`}>{game.name}</a>
            </Heading>
            <p class="eyebrow">{traits(game)}</p>
          </div>
          <Stamp rules={game.id} />
          <p>{game.blurb}</p>
          <div class="row">
            <PlayNow game={game} look="primary small" />
            <a class="button small" href={`/new?rules=${game.id}`}>
              With friends<span class="spoken">: {game.name}</span>
            </a>
            <a class="button small plain" href={`/rules/${game.id}`}>
              Rules<span class="spoken"> of {game.name}</span>
            </a>
          </div>
        </li>
      ))}
    </ul>
  );
}
