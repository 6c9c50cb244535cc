import type { JSX } from "preact";
import { teamOf } from "../../../core/games/shugo/provinces.ts";
import "./board.css";
import { Hand, Passed } from "./hand.tsx";
import type { Props } from "./help.ts";
import { Provinces } from "./map.tsx";
import { Orders } from "./orders.tsx";
import { Council } from "./rows.tsx";
import { Banner, Ledger } from "./score.tsx";

export default function Board(props: Props): JSX.Element {
  const { view } = props;
  const ours = teamOf(view.seat ?? 0);
  const playing = view.phase !== "over";
  return (
    <div class="shugo">
      <div class="shugo-table">
        <Banner {...props} />
        <Provinces {...props} />
        <div class="shugo-column">
          {view.phase === "draft" && view.seat !== null && <Hand {...props} seat={view.seat} />}
          {view.taken && <Orders {...props} taken={view.taken} />}
          {playing && [ours, 1 - ours].map((team) => <Council key={team} {...props} team={team} />)}
          <Ledger view={view} />
          {playing && view.passed.length > 0 && <Passed view={view} />}
        </div>
      </div>
    </div>
  );
}
