import type { JSX } from "preact";
import { LEVELS } from "../../core/bots/levels.ts";
import { capital } from "../../core/prose.ts";
import { Select } from "../parts/fields.tsx";
import type { Listing } from "../shell/catalogue.ts";
import { useUser } from "../shell/session.ts";
import { type Chair, spread, swap } from "./seating.ts";

const OCCUPANTS: [Chair["who"], string][] = [
  ["invite", "Invite by email"],
  ["open", "Open, by link"],
  ...LEVELS.map((level): [Chair["who"], string] => [level, `${capital(level)} bot`]),
  ["me", "Sit here myself"],
];

interface ChairsProps {
  game: Listing;
  chairs: Chair[];
  onChange(chairs: Chair[]): void;
}

export function Chairs({ game, chairs, onChange }: ChairsProps): JSX.Element {
  const user = useUser();
  const mine = chairs.findIndex(({ who }) => who === "me");
  const fill = (seat: number, text: string) => onChange(spread(chairs, seat, text, game.players, user.email));
  function paste(seat: number, event: ClipboardEvent): void {
    // A one-line field would run a column of addresses together.
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.split("@").length < 3) return;
    event.preventDefault();
    fill(seat, `${chairs[seat]!.email}\n${text}`);
  }
  return (
    <ol class="ruled chairs">
      {chairs.map((chair, seat) => (
        <li key={seat}>
          <span class="eyebrow">
            Seat {seat + 1} {game.sides.length > 0 && <span class="tag">{game.sides[seat % game.sides.length]}</span>}
          </span>
          {seat === mine ? (
            <b>{user.name} (you)</b>
          ) : (
            <Select
              bare
              label={`Seat ${seat + 1}`}
              value={chair.who}
              choices={OCCUPANTS}
              onChange={(who) =>
                onChange(who === "me" ? swap(chairs, seat, mine) : chairs.with(seat, { ...chair, who }))
              }
            />
          )}
          {chair.who === "invite" && (
            <input
              class="input"
              aria-label={`Address for seat ${seat + 1}`}
              placeholder="friend@example.com"
              inputmode="email"
              autocapitalize="none"
              spellcheck={false}
              value={chair.email}
              onInput={(event) => onChange(chairs.with(seat, { ...chair, email: event.currentTarget.value }))}
              onChange={(event) => fill(seat, event.currentTarget.value)}
              onPaste={(event) => paste(seat, event)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
