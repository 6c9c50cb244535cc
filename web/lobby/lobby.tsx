import type { JSX } from "preact";
import { count } from "../../core/prose.ts";
import { Action } from "../parts/actions.tsx";
import { Fold } from "../parts/fold.tsx";
import { Stamp } from "../parts/post.tsx";
import { ShareLink } from "../parts/share.tsx";
import { TALK, useCatalogue } from "../shell/catalogue.ts";
import { useTitle } from "../shell/navigation.ts";
import { Chat } from "../table/chat.tsx";
import { Spectators, Webhook } from "../table/hosting.tsx";
import { isHost, type Sitting } from "../table/sitting.ts";
import { pace } from "../table/wording.ts";
import { Place } from "./place.tsx";
import "./lobby.css";

function Invitation({ sitting, blurb }: { sitting: Sitting; blurb?: string }): JSX.Element {
  const { game, names, code, join, leave } = sitting;
  const free = game.seats.some(({ kind }) => kind === "open");
  if (game.offered === null && !(code && free)) {
    return (
      <p class="note">
        {code ? "Every seat is spoken for." : "You are watching. The game starts when its seats are filled."}
      </p>
    );
  }
  return (
    <section class="airmail stack">
      <h2>
        {game.host === null ? "You are invited" : `${names[game.host]} invites you`} to play {game.name}
      </h2>
      {blurb && <p>{blurb}</p>}
      <p>You do not need to know the game, or to be online when the others are. We write when it is your turn.</p>
      <div class="row">
        <Action look="primary" run={() => join()}>
          {game.offered === null ? "Join the game" : "Accept"}
        </Action>
        {game.offered !== null && (
          <Action run={leave} ask="Your seat will be opened for someone else.">
            Decline
          </Action>
        )}
      </div>
    </section>
  );
}

export default function Lobby({ sitting }: { sitting: Sitting }): JSX.Element {
  const { game, act, leave } = sitting;
  useTitle(`${game.name} lobby`);
  const listing = useCatalogue().value?.find(({ id }) => id === game.rules);
  const missing = game.seats.filter(({ kind }) => kind === "open" || kind === "invited").length;
  const host = isHost(game);
  const terms = [
    pace(game),
    ...(listing ? [TALK[listing.talk]] : []),
    ...(listing?.options ?? []).map(
      ({ key, label, choices }) => `${label}: ${choices.find(({ value }) => value === game.options[key])?.label}`,
    ),
    ...(game.spectators ? ["Spectators allowed"] : []),
  ];
  const seats = [...game.seats.keys()];
  return (
    <div class="page narrow">
      <div class="cover">
        <Stamp rules={game.rules} />
        <div>
          <h1>{game.name}</h1>
          <p role="status">
            Waiting for {count(missing, "more player")}. The game starts when the last seat is filled.
          </p>
        </div>
        <ul class="row terms">
          {terms.map((term) => (
            <li key={term} class="tag">
              {term}
            </li>
          ))}
          <li>
            <a href={`/rules/${game.rules}`} target="_blank" rel="noopener">
              Read the rules
            </a>
          </li>
        </ul>
      </div>
      {game.seat === null && <Invitation sitting={sitting} blurb={listing?.blurb} />}
      {(game.sides.length > 0 ? game.sides : ["Seats"]).map((side, index, sides) => (
        <section key={side} class="sheet stack" aria-label={side}>
          <h2>{side}</h2>
          <ul class="ruled">
            {seats
              .filter((seat) => seat % sides.length === index)
              .map((seat) => (
                <Place key={seat} sitting={sitting} seat={seat} />
              ))}
          </ul>
        </section>
      ))}
      {game.joinCode && (
        <section class="sheet stack">
          <h2>Invite by link</h2>
          <p>Anyone with this link can take an open seat.</p>
          <ShareLink label="Invitation link" path={`/games/${game.id}?code=${game.joinCode}`} />
          {host && (
            <Action
              look="small plain"
              run={() => act({ type: "relink" })}
              ask="The link that you have shared will stop working."
            >
              Renew the link
            </Action>
          )}
        </section>
      )}
      {game.seat !== null && (
        <>
          <div class="sheet folds">
            <Chat sitting={sitting} />
            {host && (
              <Fold title="Table options">
                <Spectators sitting={sitting} />
                <Webhook sitting={sitting} />
              </Fold>
            )}
          </div>
          {host ? (
            <Action look="danger" run={() => act({ type: "cancel" })} ask="This closes the table for everyone.">
              Cancel the game
            </Action>
          ) : (
            <Action look="danger" run={leave} ask="Your seat will be opened for someone else.">
              Leave the table
            </Action>
          )}
        </>
      )}
    </div>
  );
}
