interface Pressable {
  role: "button";
  tabindex: 0;
  "aria-label": string;
  "aria-pressed": boolean;
  "aria-disabled": boolean;
  "data-legal": "" | undefined;
  onClick(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/**
 * Attributes that make any element, in SVG or HTML, a button for touch, keyboard and screen reader.
 * One that is not `legal` can still be pressed, so that it can explain itself.
 */
export function pressable(label: string, onPress: () => void, { legal = true, selected = false } = {}): Pressable {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    "aria-pressed": selected,
    "aria-disabled": !legal,
    "data-legal": legal ? "" : undefined,
    onClick: onPress,
    onKeyDown(event) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress();
    },
  };
}
