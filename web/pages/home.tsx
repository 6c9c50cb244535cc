import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../core/prose.ts";
import type { Tally } from "../../functions/api/schemas/account.ts";
import type { GameList } from "../../functions/api/schemas/game.ts";
import { Action } from "../parts/actions.tsx";
import { Stamp } from "../parts/post.tsx";
import { Pending } from "../parts/states.tsx";
import { api } from "../shell/api.ts";
import { type Listing, useCatalogue } from "../shell/catalogue.ts";
import { day, isAhead } from "../shell/dates.ts";
import { type Loaded, useApi, useLoaded, usePolling } from "../shell/loading.ts";
import { useTitle } from "../shell/navigation.ts";
import { useUser } from "../shell/session.ts";
import { Envelope, type Summary } from "./envelope.tsx";
import { Shelf } from "./shelf.tsx";
import "./home.css";

/** As many pages of a list as have been asked for, and a button for the next. */
function useGames(only: "active" | "over"): Loaded<GameList> & { more: JSX.Element | null } {
  const [pages, setPages] = useState(1);
  const list = useLoaded(async () => {
    const games = new Map<string, Summary>();
    let cursor: string | undefined;
    for (let page = 0; page === 0 || (page < pages && cursor); page++) {
      const next: GameList = await api("GET", `/games?${new URLSearchParams({ only, ...(cursor && { cursor }) })}`);
      for (const game of next.games) games.set(game.id, game);
      cursor = next.cursor;
    }
    return { games: [...games.values()], cursor };
  }, [pages]);
  const more = list.value?.cursor ? (
    <Action run={() => setPages(pages + 1)}>Show more {only === "over" ? "finished games" : "games"}</Action>
  ) : null;
  return { ...list, more };
}

function greeting(turns: number, invitations: number, games: number): string {
  if (turns > 0) return `${count(turns, "game is", "games are")} waiting for your move.`;
  if (invitations > 0) return `You have ${count(invitations, "invitation")}.`;
  return games > 0
    ? "Nothing needs you just now."
    : "Your letterbox is empty. Try a game against bots, or invite some friends.";
}

/** A stamp for each game, with the player's record at it. */
function Album({ listings, record }: { listings: Listing[] } & Tally): JSX.Element {
  return (
    <section class="stack" aria-label="Your record">
      <h2>Your record</h2>
      <ul class="album">
        {listings.map(({ id, name }) => {
          const tally = record.find(({ rules }) => rules === id);
          return (
            <li key={id}>
              <a href={`/rules/${id}`}>
                <Stamp rules={id} />
                <span>
                  <b>{name}</b>
                  <small>{tally?.played ? `Won ${tally.won} of ${tally.played}` : "No finished games yet"}</small>
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Home(): JSX.Element {
  const user = useUser();
  const listings = useCatalogue().value;
  const active = useGames("active");
  const over = useGames("over");
  const games = active.value?.games ?? [];
  const finished = over.value?.games ?? [];
  const record = useApi<Tally>("/me/record", finished[0]?.id).value?.record ?? [];
  // Lists trail a move by a moment, so the first look back is soon.
  usePolling(
    () => Promise.all([active.reload(), over.reload()]),
    (polls) => Math.min(1500 * 4 ** polls, 60_000),
  );
  const invitations = games.filter((game) => game.invited);
  const turns = games.filter((game) => game.yourTurn && !game.invited);
  const others = games.filter((game) => !game.yourTurn && !game.invited);
  useTitle(turns.length > 0 ? `(${turns.length}) Your turn` : "Your games");
  if (!active.value) return <Pending page of={active} />;
  if (!over.value && games.length === 0) return <Pending page of={over} />;

  const nameOf = (rules: string) => listings?.find(({ id }) => id === rules)?.name ?? "Game";
  const tray = (title: string, list: Summary[]) =>
    list.length > 0 && (
      <section class="stack" aria-label={title}>
        <h2>{title}</h2>
        <ul class="tray">
          {list.map((game) => (
            <Envelope key={game.id} game={game} name={nameOf(game.rules)} />
          ))}
        </ul>
      </section>
    );
  return (
    <div class="page">
      <div class="stack">
        <div class="spread salutation">
          <h1>Dear {user.name},</h1>
          <a class="button primary" href="/new">
            New game
          </a>
        </div>
        <p class="lede">{greeting(turns.length, invitations.length, games.length)}</p>
        {user.unreachable && (
          <p class="note">
            Our mail to {user.email} came back, so we have stopped writing. <a href="/settings">Check your address</a>.
          </p>
        )}
        {isAhead(user.vacationUntil) && (
          <p class="note">
            You are on vacation until {day(user.vacationUntil)}, and your clocks are stopped.{" "}
            <a href="/settings">Change this</a>.
          </p>
        )}
      </div>
      {games.length + finished.length > 0 && (
        <div class="letterbox">
          <div>
            {tray("Your turn", turns)}
            {tray("Invitations", invitations)}
            {tray("Waiting for others", others)}
            {active.more}
            {tray("Finished", finished)}
            {over.more}
          </div>
          {finished.length > 0 && <Album listings={listings ?? []} record={record} />}
        </div>
      )}
      {over.value && finished.length === 0 && (
        <section class="stack" aria-label="Start a game">
          <h2>Start a game</h2>
          <Shelf heading="h3" />
        </section>
      )}
    </div>
  );
}
