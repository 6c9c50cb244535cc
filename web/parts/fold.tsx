import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface FoldProps {
  id?: string;
  title: string;
  badge?: string | false;
  onToggle?(open: boolean): void;
  children: ComponentChildren;
}

/** Opens the fold with this id, and goes to it. */
export function openFold(id: string): void {
  const fold = document.getElementById(id) as HTMLDetailsElement;
  fold.open = true;
  fold.querySelector("summary")!.focus({ preventScroll: true });
  fold.scrollIntoView();
}

/** A panel whose content is not loaded or drawn until it is first opened. It then keeps what was typed in it. */
export function Fold({ id, title, badge, onToggle, children }: FoldProps): JSX.Element {
  const [opened, setOpened] = useState(false);
  return (
    <details
      id={id}
      class="fold"
      onToggle={(event) => {
        setOpened(true);
        onToggle?.(event.currentTarget.open);
      }}
    >
      <summary>
        {title} {badge && <span class="tag">{badge}</span>}
      </summary>
      {opened && <div class="stack">{children}</div>}
    </details>
  );
}
