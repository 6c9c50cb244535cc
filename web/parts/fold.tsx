import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface FoldProps {
  id?: string;
  title: string;
  badge?: string | false;
  onToggle?(open: boolean): void;
  children: ComponentChildren;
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
