import type { JSX } from "preact";
import type { Desk } from "../../functions/api/schemas/desk.ts";
import { Action, Form } from "../parts/actions.tsx";
import { AddressField } from "../parts/fields.tsx";
import { api } from "../shell/api.ts";
import { isAhead } from "../shell/dates.ts";
import { useApi } from "../shell/loading.ts";
import { Spectators, Webhook } from "./hosting.tsx";
import { isHost, type Sitting } from "./sitting.ts";

function Mute({ path }: { path: string }): JSX.Element {
  const desk = useApi<Desk>(`${path}/desk`);
  const muted = desk.value?.muted;
  return (
    <div class="option">
      <small>
        {muted
          ? "You get no notices about this game. Its clock still runs."
          : "Notices about this game follow your settings."}
      </small>
      <Action look="small" run={async () => desk.set(await api<Desk>("PATCH", `${path}/desk`, { muted: !muted }))}>
        {muted ? "Unmute this game" : "Mute this game"}
      </Action>
    </div>
  );
}

export default function Options({ sitting }: { sitting: Sitting }): JSX.Element {
  const { game, path, act } = sitting;
  const { standIn, offered, wantsPause } = game.seats[game.seat!]!;
  return (
    <>
      <Mute path={path} />
      {game.turnSeconds !== null && !standIn && !wantsPause && !isAhead(game.pausedUntil) && (
        <div class="option">
          <small>The clocks stop if every player agrees.</small>
          <Action look="small" run={() => act({ type: "pause", wanted: true })}>
            Ask for a pause
          </Action>
        </div>
      )}
      {isHost(game) && <Spectators sitting={sitting} />}
      {isHost(game) && <Webhook sitting={sitting} />}
      {standIn !== "resigned" && (
        <>
          <div class="option">
            <small>
              {offered
                ? "Your seat is on offer. It is yours until your friend accepts."
                : "A friend can take over your seat, and will see all that you have seen."}
            </small>
            {offered ? (
              <Action look="small" run={() => act({ type: "handOver", email: null })}>
                Withdraw the offer
              </Action>
            ) : (
              <Form inline submit="Hand over" onSubmit={({ email }) => act({ type: "handOver", email: email! })}>
                <AddressField label="Friend’s address" />
              </Form>
            )}
          </div>
          <Action
            look="small danger"
            run={() => act({ type: "resign" })}
            ask="A bot will play your seat for the rest of the game, and you cannot take it back."
          >
            Resign
          </Action>
        </>
      )}
    </>
  );
}
