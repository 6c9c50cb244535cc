import type { JSX } from "preact";
import type { Area } from "../../../core/games/prohibition/atlas.ts";
import { cardTitle } from "../../../core/games/prohibition/cards.ts";
import { nameOf } from "../../../core/games/prohibition/map.ts";
import { clueText, routeText } from "../../../core/games/prohibition/phrases.ts";
import type { View } from "../../../core/games/prohibition/view.ts";
import { named, series } from "../../../core/prose.ts";
import { Badge, Barrel, Bars, Bottle, Coins, Eye, Fedora, Icon, Roadblock, Vehicle } from "./art.tsx";
import { type Lead, leadsOf, type Scene, TIERS } from "./scene.ts";

interface Props {
  view: View;
  names: readonly string[];
  scene: Scene;
  onPast(round: number | null): void;
  onSuspect(seat: number | null): void;
  onLocate(area: Area): void;
}

const PICTURES: Record<Lead["kind"], JSX.Element> = {
  bought: <Barrel />,
  sold: <Bottle />,
  tip: <Roadblock />,
  witnessed: <Eye />,
  spotted: <Eye />,
  caught: <Bars />,
  bribed: <Coins />,
  arrested: <Bars />,
  jailed: <Bars />,
  repelled: <Bottle />,
  warned: <Fedora />,
  closed: <Badge />,
};

/** The clues listed while the map shows the present. */
const LATEST = 5;

function Shading({ view, names, scene, onSuspect }: Props): JSX.Element {
  return (
    <>
      <div class="pro-buttons">
        {view.bootleggers.map(({ seat }) => (
          <button
            key={seat}
            type="button"
            data-suspect={seat}
            aria-pressed={scene.suspect === seat}
            onClick={() => onSuspect(scene.suspect === seat ? null : seat)}
          >
            <Icon>
              <Vehicle seat={seat} />
            </Icon>
            {seat === view.seat ? "Where might I seem to be?" : `Where might ${names[seat]} be?`}
          </button>
        ))}
      </div>
      {scene.suspect !== null && (
        <p class={`pro-buttons pro-seat-${scene.suspect}`}>
          {TIERS.map((tier, rank) => (
            <span key={tier} class="pro-holding">
              <Icon>
                <circle class={`pro-shade pro-${tier}`} r={23 - 5 * rank} />
              </Icon>
              {["Likely", "Possible", "A long shot"][rank]}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

function Rounds({ view, scene, onPast }: Props): JSX.Element {
  const now = view.patrols.length + 1;
  const shown = scene.past ?? now;
  const show = (round: number): void => onPast(round >= now ? null : Math.max(1, round));
  const title = scene.past ? `Round ${shown}` : "All rounds";
  return (
    <div class="pro-rounds">
      <button type="button" aria-label="Earlier round" onClick={() => show(shown - 1)}>
        ‹
      </button>
      <label>
        {title}
        <input
          type="range"
          min={1}
          max={now}
          value={shown}
          aria-label="Round shown on the map"
          aria-valuetext={title}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
      </label>
      <button type="button" aria-label="Later round" onClick={() => show(shown + 1)}>
        ›
      </button>
    </div>
  );
}

/** What happened in an earlier round besides its clues: the turns that the viewer may see, and the searches. */
function Doings({ view, names, scene }: Props): JSX.Element {
  return (
    <>
      {view.bootleggers.map(({ seat, secrets }) => {
        const leg = secrets?.legs[scene.past! - 1];
        if (leg === undefined) return null;
        const journey = leg && (leg[0].length > 1 ? `drove ${routeText(leg[0])}` : `stayed at ${nameOf(leg[0][0]!)}`);
        return (
          <p key={seat}>
            {names[seat]} {leg ? `${journey}, and drew “${cardTitle(leg[1])}”.` : "sat in jail."}
          </p>
        );
      })}
      <p>The police searched {series([...new Set(scene.searched)].map(nameOf))}.</p>
    </>
  );
}

/** The clues round by round, and the shading that they allow. */
export function Casebook(props: Props): JSX.Element {
  const { view, names, scene, onLocate } = props;
  const leads = scene.past ? scene.leads : leadsOf(view).slice(-LATEST).reverse();
  return (
    <div class="pro-panel">
      <p class="pro-heading">Casebook</p>
      <Shading {...props} />
      {view.patrols.length > 0 && <Rounds {...props} />}
      {scene.past && <Doings {...props} />}
      {leads.length === 0 && (
        <p>{scene.past ? "That round gave no clue." : "No clues yet. Trades are announced when each round ends."}</p>
      )}
      {leads.map(({ round, seat, kind, area }, index) => {
        const Row = area ? "button" : "p";
        return (
          <Row key={index} class="pro-lead" onClick={area ? () => onLocate(area) : undefined}>
            <Icon>{PICTURES[kind]}</Icon>
            <span>
              <b>Round {round}.</b> {named(clueText(seat, kind, area), names)}
            </span>
          </Row>
        );
      })}
    </div>
  );
}
