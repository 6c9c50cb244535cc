import type { ComponentChildren, JSX } from "preact";
import { type CardName, faceOf, title } from "../../../core/games/moons/cards.ts";
import { MOON_NAMES, ORES, WARES } from "../../../core/games/moons/moons.ts";
import { series } from "../../../core/prose.ts";
import type { Figures } from "../../board.ts";
import "./board.css";
import { Globe, Icon } from "./art.tsx";
import { CardFace, Counts } from "./pieces.tsx";
import { STAGES } from "./record.tsx";
import "./moon.css";
import "./figures.css";

function Plate({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="moons-figure" role="img" aria-label={label}>
      {children}
    </div>
  );
}

const faces = (cards: readonly CardName[]): JSX.Element[] =>
  cards.map((card) => <CardFace key={card} face={faceOf(card)} />);
const spell = (cards: readonly CardName[]): string => series(cards.map((card) => `a ${title(faceOf(card))}`));

function Moons(): JSX.Element {
  const label = MOON_NAMES.map((name, moon) => `${name} has ${ORES[moon]} and sells ${WARES[moon]}.`).join(" ");
  return (
    <Plate label={label}>
      {MOON_NAMES.map((name, moon) => (
        <div key={name} class={`moons-sky moons-moon-${moon}`}>
          <Globe moon={moon} />
          <b>{name}</b>
          <span>
            <Icon name={ORES[moon]!} /> {ORES[moon]}
          </span>
          <span>
            <Icon name="market" /> {WARES[moon]}
          </span>
        </div>
      ))}
    </Plate>
  );
}

function Cards(): JSX.Element {
  const cards: CardName[] = ["red-mine-io-europa", "green-supplies", "blue-arms", "red-colony", "green-attack-2"];
  return (
    <Plate label={`Five cards: ${spell(cards)}.`}>
      {faces(cards).map((face) => (
        <div key={face.key}>{face}</div>
      ))}
    </Plate>
  );
}

function Count(): JSX.Element {
  const yours: CardName[] = ["red-mine-any", "red-colony", "blue-arms"];
  const theirs: CardName[] = ["red-supplies", "red-mine-io-callisto"];
  return (
    <Plate label={`You play ${spell(yours)}, and your teammate ${spell(theirs)}. You count 4 red, 0 green and 1 blue.`}>
      <div>
        <span class="moons-figure-cards">{faces(yours)}</span>
        You
      </div>
      <div>
        <span class="moons-figure-cards">{faces(theirs)}</span>
        Your teammate
      </div>
      <div>
        <b>Colour count</b>
        <Counts count={[4, 0, 1]} />
      </div>
    </Plate>
  );
}

function Stages(): JSX.Element {
  return (
    <Plate label={`In order: ${series(STAGES.map(([, heading]) => heading))}.`}>
      {STAGES.map(([stage, heading], order) => (
        <div key={stage} class="moons-stage">
          <Icon name={stage} />
          <b>{order + 1}</b>
          {heading}
        </div>
      ))}
    </Plate>
  );
}

const figures: Figures = { moons: Moons, cards: Cards, count: Count, stages: Stages };

export default figures;
