import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { count } from "../../core/prose.ts";
import type { AdminAct, Audit, AuditEntry } from "../../functions/api/schemas/admin.ts";
import { Action } from "../parts/actions.tsx";
import { Select } from "../parts/fields.tsx";
import { Fold } from "../parts/fold.tsx";
import { Stamp } from "../parts/post.tsx";
import { Pending } from "../parts/states.tsx";
import { api } from "../shell/api.ts";
import { useLoaded } from "../shell/loading.ts";
import { useTitle } from "../shell/navigation.ts";
import { toast } from "../shell/toast.tsx";
import { Acts } from "./acts.tsx";
import { allPages } from "./paging.ts";
import { usePlace, viewpoints } from "./place.ts";
import { Projector } from "./projector.tsx";
import { NoticeLine } from "./records.tsx";
import { Steps } from "./steps.tsx";
import { exactly, refusedMove, STATUSES, VIAS } from "./wording.ts";

async function loadAudit(path: string): Promise<Audit> {
  const pages = await allPages<Audit>(`${path}/log`);
  const [entries, notices] = [pages.flatMap((page) => page.entries), pages.flatMap((page) => page.notices)];
  return { ...pages.at(-1)!, entries, notices };
}

/** A plain link would fail whenever the session needs renewing, so a request renews it first. */
async function save(path: string): Promise<void> {
  await api("GET", "/me");
  Object.assign(document.createElement("a"), { href: `/api${path}`, download: "" }).click();
}

function detail({ actor, via, at, reason, proven }: AuditEntry): JSX.Element {
  return (
    <>
      {reason && <q>{reason}</q>} {!proven && <span class="tag warning">Unproven</span>}
      <small>{[actor, via && VIAS[via], exactly(at)].filter(Boolean).join(" · ")}</small>
    </>
  );
}

function ChainState({ chain: { fault, checked }, sealed, game }: Audit): JSX.Element {
  if (fault) {
    return (
      <p class="refusal" role="alert">
        <strong>The chain is broken at step {fault.seq}.</strong> {fault.detail} Compare it with a backup, or with a
        player's receipt.
      </p>
    );
  }
  const open = game?.status === "playing" ? " You have unsealed this game, and the table knows." : "";
  return (
    <p class="note">
      <strong>The chain is sound:</strong> {count(checked, "entry", "entries")} replayed from the seed just now.
      {sealed ? " The game is sealed, so you see only what a spectator would." : open}
    </p>
  );
}

function Trail({ audit: { sealed, refusals, notices } }: { audit: Audit }): JSX.Element {
  return (
    <>
      <Fold title="Refused moves" badge={sealed ? "sealed" : String(refusals.length)}>
        {sealed && <p>A refused move may name a hidden card, so these stay sealed with the game.</p>}
        {!sealed && refusals.length === 0 && <p>No move was refused in the last 30 days.</p>}
        <ul class="ruled admin-list">
          {refusals.map(({ at, by, seen, move, detail }, index) => (
            <li key={index}>
              {by} tried <q>{refusedMove(move)}</q>. {detail}
              <small>
                After step {seen} · {exactly(at)}
              </small>
            </li>
          ))}
        </ul>
      </Fold>
      <Fold title="Notices" badge={String(notices.length)}>
        {sealed && (
          <p>
            The times of a turn's notices, and all those of a quick turn, are sealed: they would show which moves were
            planned.
          </p>
        )}
        {!sealed && notices.length === 0 && <p>No notice has come due.</p>}
        <ul class="ruled admin-list">
          {notices.toReversed().map((notice, index) => (
            <NoticeLine key={index} notice={notice} />
          ))}
        </ul>
      </Fold>
    </>
  );
}

/** All that an admin may know of one game. */
export default function Dossier({
  id,
  step,
  query,
}: {
  id: string;
  step?: string;
  query: URLSearchParams;
}): JSX.Element {
  const path = `/admin/games/${id}`;
  const loaded = useLoaded(() => loadAudit(path), [path]);
  const audit = loaded.value;
  const [{ seq, as }, go] = usePlace(path, step, query, audit?.game?.seq);
  const [seat, setSeat] = useState(-1);
  const entries = useMemo(() => audit?.entries.filter((entry) => seat < 0 || entry.seat === seat) ?? [], [audit, seat]);
  useTitle(audit?.game ? `Audit of ${audit.game.name}` : "Audit");
  if (!audit) return <Pending page of={loaded} />;
  const { game, sealed } = audit;
  if (!game) {
    return (
      <>
        <h1>This game's log cannot be read</h1>
        <ChainState {...audit} />
      </>
    );
  }
  async function act(body: AdminAct, done: string): Promise<void> {
    const appended = await api<{ seq: number }>("POST", `${path}/acts`, body);
    await loaded.reload();
    if (body.type !== "unseal") go(appended);
    toast(done);
  }
  const names = game.seats.map(({ name }) => name);
  const onSeek = (to: number) => go({ seq: to });
  const viewer = sealed ? "spectator" : as || "all";
  return (
    <>
      <div class="replay-head">
        <Stamp rules={game.rules} />
        <div>
          <h1>Audit of {game.name}</h1>
          <ul class="row admin-seats" aria-label="Seats">
            {game.seats.map(({ name, account }, index) => (
              <li key={index}>{account ? <a href={`/admin/games?player=${account}`}>{name}</a> : name}</li>
            ))}
          </ul>
        </div>
        <span class={game.stalled ? "tag warning" : "tag"}>{STATUSES[game.stalled ? "stalled" : game.status]}</span>
      </div>
      <ChainState {...audit} />
      <div class="replay-body">
        <Projector
          {...{ path: `${path}/replay`, rules: game.rules, last: game.seq, as: viewer, seq, onSeek }}
          entry={audit.entries.find((entry) => entry.seq === seq)}
        />
        <div class="stack">
          <section class="sheet stack">
            <h2>Who did what</h2>
            <div class="form inline">
              <Select
                label="Entries of"
                value={seat}
                choices={[
                  [-1, "Everyone"],
                  ...names.map((name, index) => [index, `${name} (seat ${index + 1})`] as const),
                ]}
                onChange={setSeat}
              />
              {!sealed && (
                <Select
                  label="Board seen as"
                  value={viewer}
                  choices={viewpoints(names)}
                  onChange={(to) => go({ as: to })}
                />
              )}
            </div>
            <Steps {...{ entries, seq, onSeek, detail }} />
            <div class="row">
              <Action look="small" run={() => save(`${path}/download?format=csv`)}>
                Download CSV
              </Action>
              <Action look="small" run={() => save(`${path}/download?format=jsonl`)}>
                Download JSON Lines
              </Action>
            </div>
          </section>
          <div class="sheet folds">
            <Trail audit={audit} />
          </div>
          {(game.status === "playing" || game.status === "waiting") && <Acts audit={audit} act={act} />}
        </div>
      </div>
    </>
  );
}
