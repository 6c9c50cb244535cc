import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { named } from "../../core/prose.ts";
import type { Sitting } from "./sitting.ts";

/** The page opens with all of it. Once play goes on, it keeps to a fixed height, so that the board stays still. */
export function Recap({ sitting: { game, names } }: { sitting: Sitting }): JSX.Element {
  const [whole, setWhole] = useState(game.recap.length > 3 && game.status === "playing");
  const opening = useRef(game.decision).current;
  const list = useRef<HTMLDivElement>(null);
  const movedOn = game.decision !== opening && opening !== null;
  useEffect(() => void (movedOn && setWhole(false)), [movedOn]);
  useLayoutEffect(() => list.current!.scrollTo(0, whole ? 0 : list.current!.scrollHeight), [game.seq, whole]);
  const title = game.seat === null || game.status !== "playing" ? "The latest moves" : "Since your last move";
  return (
    <section class={whole ? "recap whole" : "recap"}>
      <div class="spread">
        <h2 class="eyebrow">{title}</h2>
        {(whole || game.recap.length > 1) && (
          <button type="button" aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? "Show less" : "Show all"}
          </button>
        )}
      </div>
      <div ref={list} role="log" aria-label={title} tabindex={0}>
        {game.recap.length === 0 && <p>Nothing has happened yet.</p>}
        {game.recap.map((line, index) => (
          <p key={`${index} ${line}`}>{named(line, names)}</p>
        ))}
      </div>
    </section>
  );
}
