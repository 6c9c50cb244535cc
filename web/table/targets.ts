import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** The height of the bar that covers the foot of the screen. */
const DOCK = 80;

function inView(element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2 > 0 && top + height * 0.75 < innerHeight - DOCK;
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

/** The bar grows to hold a move or some help, and must not then cover what was just touched. */
export function useUncoveredPiece(board: RefObject<HTMLElement | null>, said: readonly unknown[]): void {
  useLayoutEffect(() => {
    const touched = document.activeElement!;
    if (!said.some(Boolean) || touched === board.current || !board.current!.contains(touched)) return;
    const { top, bottom } = touched.getBoundingClientRect();
    const covered = Math.min(bottom + 8 - board.current!.nextElementSibling!.getBoundingClientRect().top, top);
    if (covered > 0 && top < innerHeight) scrollBy(0, covered);
  }, said);
}
