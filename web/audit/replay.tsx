import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Timeline } from "../../functions/api/schemas/audit.ts";
import { Action } from "../parts/actions.tsx";
import { Select } from "../parts/fields.tsx";
import { Stamp } from "../parts/post.tsx";
import { Pending } from "../parts/states.tsx";
import { download } from "../shell/api.ts";
import { useLoaded } from "../shell/loading.ts";
import { useTitle } from "../shell/navigation.ts";
import type { PageProps } from "../shell/routes.ts";
import { allPages } from "./paging.ts";
import { usePlace, viewpoints } from "./place.ts";
import { Projector } from "./projector.tsx";
import { Steps } from "./steps.tsx";
import "./replay.css";

export default function ReplayPage({ params, query }: PageProps): JSX.Element {
  const path = `/games/${params.id}`;
  const [last, setLast] = useState<number>();
  const [{ seq, as }, go] = usePlace(`${path}/replay`, params.seq, query, last);
  const loaded = useLoaded(async () => {
    const pages = await allPages<Timeline>(`${path}/replay${as && `?as=${encodeURIComponent(as)}`}`);
    setLast(pages.at(-1)!.last);
    return { ...pages.at(-1)!, entries: pages.flatMap(({ entries }) => entries) };
  }, [path, as]);
  const game = loaded.value;
  useTitle(game ? `Replay of ${game.name}` : "Replay");
  if (!game || loaded.problem) return <Pending page of={loaded} />;
  const onSeek = (to: number) => go({ seq: to });
  return (
    <div class="page replay">
      <div class="replay-head">
        <Stamp rules={game.rules} />
        <h1>Replay of {game.name}</h1>
        <a class="button small" href={path}>
          To the table
        </a>
        {game.over && (
          <Select
            label="Seen as"
            value={as || String(game.seat ?? "spectator")}
            choices={viewpoints(game.names)}
            onChange={(to) => go({ as: to })}
          />
        )}
      </div>
      <div class="replay-body">
        <Projector
          path={`${path}/replay`}
          {...{ as, seq, onSeek }}
          rules={game.rules}
          last={game.last}
          entry={game.entries[seq]}
        />
        <div class="sheet stack">
          {!game.over && (
            <p class="note">
              This is the game as {game.seat === null || as === "spectator" ? "a spectator" : "your seat"} saw it. Every
              hand is shown once it is over.
            </p>
          )}
          <h2>Every step</h2>
          <Steps entries={game.entries} seq={seq} onSeek={onSeek} />
          {game.over && (
            <div class="row">
              <Action look="small" run={() => download(`${path}/export`, `turnpost-${game.rules}-${params.id}.json`)}>
                Download the record
              </Action>
              <a href="/verify">Verify it</a>
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
