import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { splitAddresses } from "../../core/address.ts";
import { DAY, duration, HOUR, SECOND } from "../../core/time.ts";
import type { Game, NewGame as Order } from "../../functions/api/schemas/game.ts";
import { Form } from "../parts/actions.tsx";
import { Check, Chips, Select } from "../parts/fields.tsx";
import { Stamp } from "../parts/post.tsx";
import { Pending } from "../parts/states.tsx";
import { Problem, postOnce, salt } from "../shell/api.ts";
import { type Listing, playerRange, useCatalogue, usualSize } from "../shell/catalogue.ts";
import { navigate, useTitle } from "../shell/navigation.ts";
import type { PageProps } from "../shell/routes.ts";
import { Chairs } from "./chairs.tsx";
import { MINE, resize, seatOf } from "./seating.ts";
import "./lobby.css";

const CLOCKS: [number | null, string][] = [
  ...[12 * HOUR, DAY, 2 * DAY, 3 * DAY, 5 * DAY, 7 * DAY].map((time): [number, string] => [
    time / SECOND,
    duration(time),
  ]),
  [null, "No clock"],
];

function Setup({ games, first }: { games: Listing[]; first: Listing }): JSX.Element {
  const [game, setGame] = useState(first);
  const [chairs, setChairs] = useState(resize([MINE], usualSize(first)));
  const [options, setOptions] = useState<Record<string, string>>({});
  const [turnSeconds, setTurnSeconds] = useState<number | null>((3 * DAY) / SECOND);
  const [spectators, setSpectators] = useState(false);

  function choose(next: Listing): void {
    setGame(next);
    setOptions({});
    setChairs(resize(chairs, next.players.find((size) => size >= chairs.length) ?? next.players.at(-1)!));
  }

  async function create(): Promise<void> {
    const crowded = chairs.findIndex(({ who, email }) => who === "invite" && splitAddresses(email).length > 1);
    if (crowded >= 0)
      throw new Problem(-1, `Seat ${crowded + 1} has more than one address. ${game.name} is for ${playerRange(game)}.`);
    const order: Order = { rules: game.id, options, seats: chairs.map(seatOf), turnSeconds, spectators, salt: salt() };
    navigate(`/games/${(await postOnce<Game>("/games", order)).id}`);
  }

  return (
    <Form submit="Create the game" onSubmit={create}>
      <section class="sheet stack">
        <h2>Which game?</h2>
        <div class="picker" role="radiogroup" aria-label="Game">
          {games.map((each) => (
            <label key={each.id}>
              <input type="radio" name="rules" checked={each === game} onChange={() => choose(each)} />
              <Stamp rules={each.id} />
              {each.name}
            </label>
          ))}
        </div>
        <p>
          {game.blurb}{" "}
          <a href={`/rules/${game.id}`} target="_blank" rel="noopener">
            Read the rules
          </a>
        </p>
        {game.options.map(({ key, label, choices }) => (
          <Select
            key={key}
            label={label}
            value={options[key] ?? choices[0]!.value}
            choices={choices.map((choice) => [choice.value, choice.label])}
            onChange={(value) => setOptions({ ...options, [key]: value })}
          />
        ))}
      </section>
      <section class="sheet stack">
        <h2>Who is playing?</h2>
        {game.players.length > 1 && (
          <Chips
            label="Players"
            value={chairs.length}
            choices={game.players.map((size) => [size, String(size)])}
            onChange={(size) => setChairs(resize(chairs, size))}
          />
        )}
        <Chairs game={game} chairs={chairs} onChange={setChairs} />
        <small>
          You can paste a whole list of addresses into one seat. A seat with no address stays open, and you get a link
          to share.
        </small>
      </section>
      <section class="sheet stack">
        <h2>At what pace?</h2>
        <Chips label="Time for each turn" value={turnSeconds} choices={CLOCKS} onChange={setTurnSeconds} />
        <small>
          {turnSeconds
            ? "When time runs out, a bot plays that turn, so that the game goes on."
            : "The game waits for as long as it takes."}
        </small>
        <Check
          label="Allow spectators"
          hint="Anyone signed in who has the table’s link can watch. They see no secrets."
          checked={spectators}
          onChange={setSpectators}
        />
      </section>
    </Form>
  );
}

export default function NewGame({ query }: PageProps): JSX.Element {
  useTitle("New game");
  const games = useCatalogue();
  if (!games.value) return <Pending page of={games} />;
  return (
    <div class="page narrow">
      <h1>New game</h1>
      <Setup games={games.value} first={games.value.find(({ id }) => id === query.get("rules")) ?? games.value[0]!} />
    </div>
  );
}
