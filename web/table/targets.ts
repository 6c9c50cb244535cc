import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** The height of the bar that covers the foot of the screen. */
const DOCK = 80;

function inView(element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  const middle = top + height / 2;
  return middle > 0 && middle < innerHeight - DOCK;
}

/** On a board taller than the screen, something that the player could touch, while no such thing is in view. */
export function useHiddenTarget(board: RefObject<HTMLElement | null>, toMove: boolean): Element | null {
  const [hidden, setHidden] = useState<Element | null>(null);
  useEffect(() => {
    if (!toMove) return;
    function look(): void {
      const targets = [...(board.current?.querySelectorAll("[data-legal]") ?? [])].filter(
        (each) => each.getClientRects().length > 0,
      );
      setHidden(targets.some(inView) ? null : (targets[0] ?? null));
    }
    const watcher = new MutationObserver(look);
    watcher.observe(board.current!.closest("main")!, { subtree: true, childList: true });
    addEventListener("scroll", look);
    look();
    return () => {
      watcher.disconnect();
      removeEventListener("scroll", look);
    };
  }, [toMove]);
  return toMove ? hidden : null;
}

/** A move chosen in an email may lie below the fold, on a board that has yet to load. */
export function useLinkedPiece(board: RefObject<HTMLElement | null>, linked: boolean): void {
  useEffect(() => {
    if (!linked) return;
    const watcher = new MutationObserver(() => {
      const piece = board.current?.querySelector("[data-legal][aria-pressed=true]");
      piece?.scrollIntoView({ block: "nearest" });
      if (piece) watcher.disconnect();
    });
    watcher.observe(board.current!, { subtree: true, childList: true, attributes: true });
    return () => watcher.disconnect();
  }, []);
}
