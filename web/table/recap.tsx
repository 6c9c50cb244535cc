import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { BEGAN, named, sinceStart } from "../../core/prose.ts";
import type { Sitting } from "./sitting.ts";

const AIMS = import.meta.glob<string>("../games/*/aim.txt", { eager: true, query: "?raw", import: "default" });

/** The page opens with all of it, led by the game's aim until a player's first move. Once play goes on, it keeps to a fixed height, so that the board stays still. */
export function Recap({ sitting: { game, names } }: { sitting: Sitting }): JSX.Element {
  const underway = game.seat !== null && game.status === "playing";
  const aim = underway && game.recap.includes(BEGAN) && AIMS[`../games/${game.rules}/aim.txt`];
  const lines = sinceStart(game.recap);
  const [whole, setWhole] = useState(underway && lines.length > 3);
  const opening = useRef(game.decision).current;
  const list = useRef<HTMLDivElement>(null);
  const movedOn = game.decision !== opening && opening !== null;
  useEffect(() => void (movedOn && setWhole(false)), [movedOn]);
  useLayoutEffect(() => list.current!.scrollTo(0, whole || aim ? 0 : list.current!.scrollHeight), [game.seq, whole]);
  const title = aim ? "How to win" : underway ? "Since your last move" : "The latest moves";
  return (
    <section class={whole || aim ? "recap whole" : "recap"}>
      <div class="spread">
        <h2 class="eyebrow">{title}</h2>
        {!aim && (whole || lines.length > 1) && (
          <button type="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? "Show less" : "Show all"}
          </button>
        )}
      </div>
      <div ref={list} class="scroller" role="log" aria-label={title} tabindex={0}>
        {aim ? <div class="aim">{aim}</div> : lines.length === 0 && <p>Nothing has happened yet.</p>}
        {lines.map((line, index) => (
          <p key={`${index} ${line}`}>{named(line, names)}</p>
        ))}
      </div>
    </section>
  );
}
