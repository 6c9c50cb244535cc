import type { JSX } from "preact";
import { ORES } from "../../../core/games/moons/moons.ts";
import { spellGoods } from "../../../core/games/moons/narration.ts";
import { capital, count } from "../../../core/prose.ts";
import { Icon, type IconName } from "./art.tsx";
import { STOCK_HELP } from "./help.ts";
import type { Table } from "./table.ts";

/** A player's holdings. The viewer's own, with `captions`, double as the key to everyone's. */
export function Stock({ table, seat, captions }: { table: Table; seat: number; captions?: boolean }): JSX.Element {
  const { credits, supplies, weapons, ore, technology } = table.view.position.corporations[seat]!;
  const items: [name: IconName, amount: number, spoken: string, help: string][] = [
    ["credits", credits, count(credits, "credit"), STOCK_HELP.credits],
    ["supplies", supplies, spellGoods("supplies", supplies), STOCK_HELP.supplies],
    ...ORES.map((name, moon): (typeof items)[0] => [name, ore[moon]!, `${ore[moon]} ${name}`, STOCK_HELP.ore]),
    ["weapons", weapons, spellGoods("weapons", weapons), STOCK_HELP.weapons],
    ["technology", Number(technology), `${technology ? "" : "no "}combat technology`, STOCK_HELP.technology],
  ];
  const cells = items.map(([name, amount, spoken, help]) => {
    const figure = (
      <span class={amount === 0 ? "moons-amount moons-none" : "moons-amount"}>
        <Icon name={name} />
        <b key={amount}>{name !== "technology" ? amount : technology ? "✓" : "–"}</b>
      </span>
    );
    if (!captions) return <span key={name}>{figure}</span>;
    return (
      <button
        key={name}
        type="button"
        aria-label={spoken}
        onClick={() => table.onExplain(`${capital(spoken)}. ${help}`)}
      >
        {figure}
        <small>{name === "technology" ? "tech" : name}</small>
      </button>
    );
  });
  if (captions) return <div class="moons-stock">{cells}</div>;
  const summary = items.map(([, , spoken]) => spoken).join(", ");
  return (
    <button
      type="button"
      class="moons-stock"
      aria-label={summary}
      onClick={() => table.onExplain(`{${seat}} has ${summary}.`)}
    >
      {cells}
    </button>
  );
}
