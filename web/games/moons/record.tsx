import type { JSX } from "preact";
import { type Earnings, total } from "../../../core/games/moons/income.ts";
import { colonyCount, SEATS } from "../../../core/games/moons/position.ts";
import type { Stage, View } from "../../../core/games/moons/view.ts";
import { named } from "../../../core/prose.ts";
import { Icon } from "./art.tsx";
import { Badge } from "./pieces.tsx";
import type { Table } from "./table.ts";
import "./record.css";

export const STAGES: readonly [Stage, string][] = [
  ["switch", "Switch"],
  ["count", "Colour count"],
  ["mine", "Mines"],
  ["market", "Markets"],
  ["office", "Colonies"],
  ["attack", "Attacks"],
  ["income", "Income"],
];

/** The last resolution. It lies open until the viewer has placed a worker in the new turn. */
export function Resolution({ table: { view, names } }: { table: Table }): JSX.Element {
  const stages = STAGES.filter(([stage]) => view.steps.some((step) => step.stage === stage));
  const begun = view.position.placements.some(({ seat }) => view.seat === null || seat === view.seat);
  return (
    <details class="moons-panel moons-resolution" open={!begun}>
      <summary class="moons-heading">How turn {view.ledger.length} was resolved</summary>
      <ol key={view.ledger.length}>
        {stages.map(([stage, heading], order) => (
          <li key={stage} style={{ animationDelay: `${order * 0.12}s` }}>
            <Icon name={stage} />
            <div>
              <b>{heading}</b>
              {view.steps
                .filter((step) => step.stage === stage)
                .map(({ text, works, gained }, index) => (
                  <p key={`${index} ${text}`} class={gained ? "moons-gain" : works ? undefined : "moons-failed"}>
                    {named(text, names)}
                  </p>
                ))}
            </div>
          </li>
        ))}
      </ol>
    </details>
  );
}

const SOURCES: readonly [keyof Earnings, string][] = [
  ["team", "Team’s colonies"],
  ["own", "Own colonies"],
  ["monopolies", "Whole moons"],
];

function tieBreak({ position, winners }: View): string | null {
  if (winners.length > 1) return "Points, colonies and credits are all level, so the win is shared.";
  const winner = winners[0]!;
  const { points } = position.corporations[winner]!;
  const level = SEATS.filter((seat) => seat !== winner && position.corporations[seat]!.points === points);
  if (level.length === 0) return null;
  const byCredits = level.some((seat) => colonyCount(position, seat) === colonyCount(position, winner));
  return byCredits ? "Points and colonies are level, so credits decide." : "Points are level, so colonies decide.";
}

export function Scores({ table: { view, names } }: { table: Table }): JSX.Element {
  const { ledger, winners } = view;
  const row = (heading: string, value: (seat: number) => number, style?: string): JSX.Element => (
    <tr key={heading} class={style}>
      <th scope="row">{heading}</th>
      {SEATS.map((seat) => (
        <td key={seat}>{value(seat)}</td>
      ))}
    </tr>
  );
  const note = tieBreak(view);
  return (
    <div class="moons-panel moons-scores">
      <table>
        <caption class="moons-heading">Final score</caption>
        <thead>
          <tr>
            <th scope="col">Points from</th>
            {SEATS.map((seat) => (
              <th key={seat} scope="col">
                {winners.includes(seat) && <span class="moons-tag">Winner</span>}
                <Badge seat={seat} names={names} />
                <bdi class="moons-name">{names[seat]}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SOURCES.map(([source, heading]) =>
            row(heading, (seat) => ledger.reduce((sum, turn) => sum + turn[seat]![source], 0)),
          )}
          {row("Total", (seat) => view.position.corporations[seat]!.points, "moons-total")}
          {ledger.map((turn, index) => row(`In turn ${index + 1}`, (seat) => total(turn[seat]!), "moons-by-turn"))}
        </tbody>
      </table>
      {note && <p>{note}</p>}
    </div>
  );
}
