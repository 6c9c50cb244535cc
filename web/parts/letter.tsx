import type { ComponentChildren, JSX } from "preact";
import { useTitle } from "../shell/navigation.ts";
import { Postmark } from "./post.tsx";

/** A whole page that asks or says one thing. */
export function Letter({
  title,
  mark,
  children,
}: {
  title: string;
  mark: string;
  children: ComponentChildren;
}): JSX.Element {
  useTitle(title);
  return (
    <div class="letter airmail stack">
      <div class="spread">
        <h1>{title}</h1>
        <Postmark text={mark} />
      </div>
      {children}
    </div>
  );
}
