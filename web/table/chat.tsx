import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Chat as Talk } from "../../functions/api/schemas/desk.ts";
import { Fold } from "../parts/fold.tsx";
import { lazy } from "../parts/lazy.tsx";
import { Pending } from "../parts/states.tsx";
import { useApi, usePolling } from "../shell/loading.ts";
import type { Sitting } from "./sitting.ts";

const Conversation = lazy(() => import("./conversation.tsx"));

export function Chat({ sitting: { game, path } }: { sitting: Sitting }): JSX.Element {
  const [open, setOpen] = useState(false);
  const chat = useApi<Talk>(`${path}/chat`, game.status, open);
  const { value } = chat;
  usePolling(
    chat.reload,
    (polls) => (open ? Math.min(2000 * 1.2 ** polls, 30_000) : Math.min(20_000 * 1.5 ** polls, 120_000)),
    [open, value?.messages.at(-1)?.id],
  );
  return (
    <Fold title="Chat" badge={!open && Boolean(value?.unread) && `${value!.unread} new`} onToggle={setOpen}>
      {value ? <Conversation path={path} chat={{ ...chat, value }} open={open} /> : <Pending of={chat} />}
    </Fold>
  );
}
