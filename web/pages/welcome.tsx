import type { JSX } from "preact";
import { Postmark, Stamp } from "../parts/post.tsx";
import { useCatalogue } from "../shell/catalogue.ts";
import { useTitle } from "../shell/navigation.ts";
import { PlayNow, Shelf } from "./shelf.tsx";
import "./welcome.css";

const STEPS = [
  ["Address it", "Choose a game and invite friends by email or link. Bots take any seats that are left."],
  ["Wait for the post", "When it is your turn, a letter tells you what has happened since your last move."],
  ["Reply when you like", "Take a minute, or a few days. Your cards stay secret, and a bot covers if you are away."],
] as const;

export function Welcome(): JSX.Element {
  useTitle("Board games by post");
  const games = useCatalogue().value ?? [];
  return (
    <div class="page">
      <section class="hero">
        <div class="stack">
          <h1>
            Good games, <em>a turn at a time.</em>
          </h1>
          <p class="lede">
            Board games with secrets, for friends who are never free on the same evening. Make your move, and we will
            write when it is your turn again.
          </p>
          <div class="row">
            {games[0] && (
              <PlayNow game={games[0]} look="primary large">
                Try {games[0].name} against bots
              </PlayNow>
            )}
            <a class="button large" href="/new">
              Invite friends
            </a>
          </div>
          <small>No password and nothing to install. All you need is an email address.</small>
        </div>
        <div class="hero-envelope airmail" aria-hidden="true">
          <div class="hero-stamps">
            {games.slice(0, 3).map(({ id }) => (
              <Stamp key={id} rules={id} />
            ))}
          </div>
          <Postmark text="Your turn" />
          <p>
            <span>To the next player,</span>
            <span>wherever they are,</span>
            <span>whenever it suits.</span>
          </p>
        </div>
      </section>
      <section class="stack">
        <h2>The games</h2>
        <Shelf />
      </section>
      <section class="stack">
        <h2>How it works</h2>
        <ol class="steps">
          {STEPS.map(([title, text]) => (
            <li key={title}>
              <h3>{title}</h3>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
