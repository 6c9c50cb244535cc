import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AdminAct, Audit } from "../../functions/api/schemas/admin.ts";
import { Action, Form } from "../parts/actions.tsx";
import { AddressField, Field, Select } from "../parts/fields.tsx";
import { Fold } from "../parts/fold.tsx";
import { SPANS } from "./wording.ts";

type Ground = Extract<AdminAct, { type: "unseal" }>["ground"];

const GROUNDS: readonly (readonly [Ground, string])[] = [
  ["dispute", "To settle a dispute"],
  ["cheating", "To look into cheating"],
  ["fault", "To look into a fault"],
];

interface ActsProps {
  audit: Audit;
  /** `done` is shown once the act is in the log. */
  act(act: AdminAct, done: string): Promise<void>;
}

function Unseal({ audit, act }: ActsProps): JSX.Element {
  const [ground, setGround] = useState<Ground>("dispute");
  if (audit.seated) return <p>You have or had a seat in this game, so another admin must unseal it.</p>;
  return (
    <Form
      submit="Unseal, and tell the table"
      onSubmit={({ reason = "" }) => act({ type: "unseal", ground, reason }, "The game is unsealed, for you only.")}
    >
      <p>You will see every hidden card for the rest of the game, and can never take a seat in it.</p>
      <Select label="Purpose" value={ground} choices={GROUNDS} onChange={setGround} />
      <Field label="Reason" name="reason" hint="The players will read this." maxlength={300} required />
    </Form>
  );
}

function Extend({ act }: ActsProps): JSX.Element {
  const [seconds, setSeconds] = useState(86_400);
  return (
    <Form inline submit="Extend" onSubmit={() => act({ type: "extend", seconds }, "The clock was extended.")}>
      <Select label="Time to add" value={seconds} choices={SPANS} onChange={setSeconds} />
    </Form>
  );
}

function Replace({ audit, act }: ActsProps): JSX.Element {
  const { seats } = audit.game!;
  const [seat, setSeat] = useState(
    Math.max(
      0,
      seats.findIndex(({ waitedFor }) => waitedFor),
    ),
  );
  const [email, setEmail] = useState("");
  return (
    <>
      <Select
        label="Seat"
        value={seat}
        choices={seats.map(({ name }, index) => [index, `${name} (seat ${index + 1})`])}
        onChange={setSeat}
      />
      <AddressField
        label="Invite someone to take it (optional)"
        hint="A bot plays the seat until they accept."
        required={false}
        value={email}
        onInput={(event) => setEmail(event.currentTarget.value)}
      />
      <Action
        look="danger"
        ask={`Take this seat from ${seats[seat]!.name}? If no other person is left playing, and nobody is invited, the game ends.`}
        run={() => act({ type: "replace", seat, email: email.trim() || null }, "The player was replaced.")}
      >
        Replace
      </Action>
    </>
  );
}

/** What an admin can do to a game that is not over. */
export function Acts(props: ActsProps): JSX.Element {
  const { game, sealed } = props.audit;
  const playing = game!.status === "playing";
  return (
    <section class="sheet folds" aria-label="Admin acts">
      {playing && sealed && (
        <Fold title="Unseal this game">
          <Unseal {...props} />
        </Fold>
      )}
      {playing && game!.hasClock && (
        <Fold title="Extend the clock">
          <Extend {...props} />
        </Fold>
      )}
      {playing && (
        <Fold title="Replace a player">
          <Replace {...props} />
        </Fold>
      )}
      <Fold title="End this game">
        <p>It stops with no result, and every hidden card is shown to the table.</p>
        <Action
          look="danger"
          ask="End this game for everyone? It cannot be restarted."
          run={() => props.act({ type: "end" }, "The game was ended.")}
        >
          End the game
        </Action>
      </Fold>
    </section>
  );
}
