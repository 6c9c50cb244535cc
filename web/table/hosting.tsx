import type { JSX } from "preact";
import { capital } from "../../core/prose.ts";
import { Action, Form } from "../parts/actions.tsx";
import { Field } from "../parts/fields.tsx";
import { ShareLink } from "../parts/share.tsx";
import { api } from "../shell/api.ts";
import type { Sitting } from "./sitting.ts";

export function Spectators({ sitting: { game, path, act } }: { sitting: Sitting }): JSX.Element {
  return (
    <div class="option">
      <small>
        {game.spectators
          ? "Anyone signed in who has this link can watch. They see no secrets."
          : "Only the players can see this table."}
      </small>
      {game.spectators && <ShareLink label="Link for spectators" path={path} />}
      <Action look="small" run={() => act({ type: "spectators", allowed: !game.spectators })}>
        {game.spectators ? "Shut spectators out" : "Allow spectators"}
      </Action>
    </div>
  );
}

export function Webhook({ sitting: { players, path, reloadPlayers } }: { sitting: Sitting }): JSX.Element {
  const connect = (url: string | null) => api("PUT", `${path}/webhook`, { url }).then(reloadPlayers);
  return (
    <div class="option">
      <small>
        {players.webhook
          ? `This table’s public news goes to ${capital(players.webhook)}.`
          : "Post whose turn it is, and the result, to a channel."}
      </small>
      {players.webhook ? (
        <Action look="small" run={() => connect(null)}>
          Disconnect {capital(players.webhook)}
        </Action>
      ) : (
        <Form inline submit="Connect" onSubmit={({ url }) => connect(url!)}>
          <Field
            label="Discord or Slack webhook"
            name="url"
            inputmode="url"
            placeholder="https://"
            autocomplete="off"
            required
          />
        </Form>
      )}
    </div>
  );
}
