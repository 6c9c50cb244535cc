import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../core/prose.ts";
import type { Desk } from "../../functions/api/schemas/desk.ts";
import { Action } from "../parts/actions.tsx";
import { Pending } from "../parts/states.tsx";
import { api } from "../shell/api.ts";
import { useApi } from "../shell/loading.ts";
import { completed, type Plan, ranked, toggled } from "./ranking.ts";
import type { Sitting } from "./sitting.ts";

export default function Plans({ sitting: { game, names, path } }: { sitting: Sitting }): JSX.Element {
  const desk = useApi<Desk>(`${path}/desk`, game.seq);
  const [draft, setDraft] = useState<Plan | null>(null);
  if (!game.canPlan) {
    return (
      <p>
        {game.prompt ? "It is your turn now. " : ""}While you wait for others, and the game can tell what your next
        decision may be, you can rank your choices here.
      </p>
    );
  }
  if (!desk.value) return <Pending of={desk} />;
  const { prospects } = desk.value;
  const current = (whole: Plan) =>
    prospects
      .map((prospect) => ({ occasion: prospect.occasion, moves: ranked(whole, prospect) }))
      .filter(({ moves }) => moves.length > 0);
  const stored = current(desk.value.plan);
  const editing =
    draft?.some(({ occasion }) => prospects.some((prospect) => prospect.occasion === occasion)) || draft?.length === 0;
  const plan = editing ? current(draft!) : stored;

  async function save(next: Plan): Promise<void> {
    desk.set(await api<Desk>("PATCH", `${path}/desk`, { plan: next }));
    setDraft(null);
  }

  return (
    <>
      <small>
        Touch your choices, best first. When your turn comes, the first that is legal is played for you. If none is, we
        tell you as usual.
      </small>
      {prospects.map((prospect) => {
        const moves = ranked(plan, prospect);
        return (
          <fieldset key={prospect.occasion} class="field">
            <legend>{named(prospect.label, names)}</legend>
            <ul class="choices">
              {prospect.choices.map(({ move, label }) => {
                const rank = moves.indexOf(move) + 1;
                return (
                  <li key={label}>
                    <button
                      type="button"
                      aria-pressed={rank > 0}
                      onClick={() => setDraft(toggled(plan, prospect, move))}
                    >
                      <span class="rank">{rank || ""}</span> {named(label, names)}
                    </button>
                  </li>
                );
              })}
            </ul>
          </fieldset>
        );
      })}
      <div class="row">
        <Action look="small" run={() => setDraft(completed(plan, prospects))}>
          Rank all the rest
        </Action>
        {editing && (
          <Action look="small primary" run={() => save(plan)}>
            Save plan
          </Action>
        )}
        {plan.length > 0 && (
          <Action look="small plain" run={() => save([])}>
            Clear
          </Action>
        )}
      </div>
      <small role="status">
        {editing
          ? "Not saved yet."
          : stored.length > 0
            ? "Your plan is saved. Nobody else can see it."
            : "You have no plan."}
      </small>
    </>
  );
}
