import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../core/bots/levels.ts";
import { capital } from "../../core/prose.ts";
import type { Guest } from "../../functions/api/schemas/game.ts";
import { Action, Form } from "../parts/actions.tsx";
import { AddressField } from "../parts/fields.tsx";
import { Seal } from "../parts/post.tsx";
import { useUser } from "../shell/session.ts";
import { isHost, type Sitting } from "../table/sitting.ts";

interface PlaceProps {
  sitting: Sitting;
  seat: number;
}

/** What the host can do with a seat other than their own. */
function Changes({ sitting: { game, players, names, act }, seat, done }: PlaceProps & { done(): void }): JSX.Element {
  const { kind } = game.seats[seat]!;
  const reseat = (to: Guest) => act({ type: "reseat", seat, to }).then(done);
  const rivals = [...game.seats.keys()].filter((other) => (other - seat) % game.sides.length);
  const occupied = kind === "person" || kind === "invited";
  return (
    <div class="stack changes">
      {kind !== "person" && (
        <>
          <Form inline submit="Invite" onSubmit={({ email }) => reseat({ kind: "invite", email: email! })}>
            <AddressField
              label={kind === "invited" ? "Correct the address" : "Invite by email"}
              defaultValue={players.players[seat]!.email}
            />
          </Form>
          <div class="row">
            {LEVELS.map((level) => (
              <Action key={level} look="small" run={() => reseat({ kind: "bot", level })}>
                {capital(level)} bot
              </Action>
            ))}
          </div>
        </>
      )}
      {kind !== "open" && (
        <div class="row">
          {occupied &&
            rivals.map((other) => (
              <Action
                key={other}
                look="small"
                run={() => act({ type: "swap", seat, with: other, seq: game.seq }).then(done)}
              >
                Swap with {game.seats[other]!.kind === "open" ? `open seat ${other + 1}` : names[other]}
              </Action>
            ))}
          <Action
            look="small danger"
            run={() => reseat({ kind: "open" })}
            ask={
              occupied
                ? `${players.players[seat]!.email ?? names[seat]} will lose this seat. Renew the link too if they should not return.`
                : undefined
            }
          >
            Remove
          </Action>
        </div>
      )}
    </div>
  );
}

export function Place({ sitting, seat }: PlaceProps): JSX.Element {
  const { game, players, names, code, act, join } = sitting;
  const [changing, setChanging] = useState(false);
  const { kind, level } = game.seats[seat]!;
  const { email, unreachable } = players.players[seat]!;
  const own = game.seat;
  const user = useUser();
  const name = seat === game.offered ? user.name : (email ?? names[seat]!);
  const standing = {
    open: "Free for anyone with the link",
    invited: "Invited, yet to answer",
    bot: `${capital(level)} bot`,
    person: seat === game.host ? "Host" : "Ready",
  }[kind];
  const otherSide = own !== null && game.sides.length > 0 && (own - seat) % game.sides.length !== 0;
  const canMove = otherSide && (kind === "open" || kind === "bot");
  const canJoin = own === null && game.offered === null && code && kind === "open" && game.sides.length > 0;
  return (
    <li class="place">
      <Seal seat={seat} name={name} kind={kind} />
      <div>
        <b>
          {name}
          {(seat === own || seat === game.offered) && " (you)"}
        </b>
        <small>
          {standing} {unreachable && <span class="tag warning">Mail is not arriving</span>}
        </small>
      </div>
      <div class="row">
        {(canMove || canJoin) && (
          <Action
            look="small"
            label={`Sit here, in seat ${seat + 1}`}
            run={() => (own === null ? join(seat) : act({ type: "swap", seat: own, with: seat, seq: game.seq }))}
          >
            Sit here
          </Action>
        )}
        {isHost(game) && seat !== own && (
          <button
            type="button"
            class="button small"
            aria-expanded={changing}
            aria-label={`Change seat ${seat + 1}`}
            onClick={() => setChanging(!changing)}
          >
            Change
          </button>
        )}
      </div>
      {changing && seat !== own && <Changes sitting={sitting} seat={seat} done={() => setChanging(false)} />}
    </li>
  );
}
