import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Chat } from "../../functions/api/schemas/desk.ts";
import { Action, Form } from "../parts/actions.tsx";
import { Field } from "../parts/fields.tsx";
import { api, postOnce } from "../shell/api.ts";
import { moment } from "../shell/dates.ts";
import type { Loaded } from "../shell/loading.ts";
import "./conversation.css";

const RULES: Record<Chat["rule"], string> = {
  open: "Everyone at the table reads this.",
  team: "Until the game ends, only your team reads what you write.",
  courtesies: "This game allows no advice, so until it ends you can send only these.",
};

interface ConversationProps {
  path: string;
  chat: Loaded<Chat> & { value: Chat };
  open: boolean;
}

export default function Conversation({ path, chat, open }: ConversationProps): JSX.Element {
  const { rule, courtesies, unread } = chat.value;
  // Each answer holds only the latest messages, so those that have been shown are kept here.
  const seen = useRef(new Map<string, Chat["messages"][number]>()).current;
  const [earliest, setEarliest] = useState(chat.value);
  for (const message of [...earliest.messages, ...chat.value.messages]) seen.set(message.id, message);
  const messages = [...seen.values()].sort((a, b) => a.at - b.at);
  const last = chat.value.messages.at(-1)?.id;
  const log = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => log.current!.scrollTo(0, log.current!.scrollHeight), [last, open]);
  useEffect(() => {
    // If this is lost the messages stay unread, and it is sent again when the chat is next opened.
    if (open && unread > 0) api("PUT", `${path}/chat/read`, { upTo: last }).then(chat.reload, () => {});
  }, [open, last]);

  async function say(text: string): Promise<void> {
    try {
      chat.set(await postOnce<Chat>(`${path}/chat`, { text, rule }));
    } catch (error) {
      void chat.reload();
      throw error;
    }
  }

  async function showEarlier(): Promise<void> {
    setEarliest(await api<Chat>("GET", `${path}/chat?cursor=${encodeURIComponent(earliest.cursor!)}`));
  }

  return (
    <>
      <div ref={log} class="conversation" role="log" aria-label="Messages" tabindex={0}>
        {earliest.cursor && (
          <Action look="small plain" run={showEarlier}>
            Earlier messages
          </Action>
        )}
        {messages.length === 0 && <small>Nobody has written yet.</small>}
        {messages.map(({ id, at, name, mine, team, text }) => (
          <p key={id} class={mine ? "mine" : undefined}>
            <small>
              <bdi>{mine ? "You" : name}</bdi>
              {team && ", to the team"} · {moment(at)}
            </small>
            <span dir="auto">{text}</span>
          </p>
        ))}
      </div>
      <small>{RULES[rule]}</small>
      {rule === "courtesies" ? (
        <div class="row">
          {courtesies.map((text) => (
            <Action key={text} look="small" run={() => say(text)}>
              {text}
            </Action>
          ))}
        </div>
      ) : (
        <Form inline submit="Send" onSubmit={({ text }, form) => say(text!).then(() => form.reset())}>
          <Field label="Message" name="text" maxlength={1000} autocomplete="off" required />
        </Form>
      )}
    </>
  );
}
