import type { JSX } from "preact";
import { type CardName, COLOURS, signed } from "../../../core/games/galo/cards.ts";
import type { View } from "../../../core/games/galo/view.ts";
import type { BoardProps } from "../../board.ts";
import { Crown, Icon, Star, Volcano } from "./art.tsx";
import { Face } from "./card.tsx";
import { figure, listCards, nameOf } from "./help.ts";
import "./ledger.css";

/** The whole deck in order of strength, with the cards already played struck out. */
export function Played({ view }: { view: View }): JSX.Element {
  const { deck, comet } = view;
  const gone = [...view.played, ...(view.trick?.cards.map(({ card }) => card) ?? [])];
  const copies = (cards: CardName[], card: CardName): number => cards.filter((each) => each === card).length;
  const twins = deck[0] === deck[1];
  return (
    <details class="galo-played">
      <summary>
        Cards played: {gone.length} of {deck.length}
      </summary>
      <p>Weakest first. Played cards are struck out{twins && ", and a number shows how many copies are left"}.</p>
      <div role="img" aria-label={`Played: ${listCards(gone, comet)}`}>
        {COLOURS.map((colour) => (
          <div key={colour} class="galo-suit">
            {[...new Set(deck.filter((card) => card.startsWith(colour)))].map((card) => {
              const left = copies(deck, card) - copies(gone, card);
              return (
                <span key={card} class={left ? undefined : "galo-gone"}>
                  <Face card={card} comet={comet} />
                  {twins && left > 0 && <b>{left}</b>}
                </span>
              );
            })}
          </div>
        ))}
      </div>
    </details>
  );
}

export function Breakdown({ view, names }: Pick<BoardProps<View>, "view" | "names">): JSX.Element {
  const { players, winners } = view;
  const ranked = players
    .map((player, seat) => ({ ...player, seat, won: winners.includes(seat) }))
    .sort((a, b) => b.score - a.score || b.lastWon - a.lastWon);
  const first = ranked[0]!;
  return (
    <div class="galo-breakdown">
      <table>
        <caption>Final scores</caption>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Tricks</th>
            <th scope="col">
              <Icon of={Star} /> Stars
            </th>
            <th scope="col">
              <Icon of={Volcano} /> Volcanoes
            </th>
            <th scope="col">Score</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ seat, won, tricks, stars, volcanoes, score }) => (
            <tr key={seat} class={won ? "galo-winner" : undefined}>
              <th scope="row">
                {won && <Icon of={Crown} />} {nameOf(view, names, seat)}
                {won && <span class="galo-spoken"> (winner)</span>}
              </th>
              <td>{tricks}</td>
              <td>{signed(stars)}</td>
              <td>{signed(-volcanoes)}</td>
              <td>{figure(score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {winners.length === 1 && ranked[1]!.score === first.score && (
        <p>
          The tie goes to {names[first.seat]}, who won a trick most recently (trick {first.lastWon}).
        </p>
      )}
      {view.comet && <p>Stars and volcanoes are counted after each Comet’s swap.</p>}
    </div>
  );
}
