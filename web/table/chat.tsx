import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Chat as Talk } from "../../functions/api/schemas/desk.ts";
import { Fold } from "../parts/fold.tsx";
import { lazy } from "../parts/lazy.tsx";
import { Pending } from "../parts/states.tsx";
import { useApi, usePolling } from "../shell/loading.ts";
import type { Sitting } from "./sitting.ts";

const Conversation = lazy(() => import("./conversation.tsx"));

interface ChatProps {
  sitting: Sitting;
  onUnread?(messages: number): void;
}

export function Chat({ sitting: { game, path }, onUnread }: ChatProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const chat = useApi<Talk>(`${path}/chat`, game.status, open);
  const { value } = chat;
  const unread = open ? 0 : (value?.unread ?? 0);
  useEffect(() => onUnread?.(unread), [unread]);
  usePolling(
    chat.reload,
    (polls) => (open ? Math.min(2000 * 1.2 ** polls, 30_000) : Math.min(20_000 * 1.5 ** polls, 120_000)),
    [open, value?.messages.at(-1)?.id],
  );
  return (
    <Fold id="chat" title="Chat" badge={unread > 0 && `${unread} new`} onToggle={setOpen}>
      {value ? <Conversation path={path} chat={{ ...chat, value }} open={open} /> : <Pending of={chat} />}
    </Fold>
  );
}
