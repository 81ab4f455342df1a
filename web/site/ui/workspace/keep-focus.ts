import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * When the focused control is removed, disabled or folded away, the focus goes to the board, or for
 * someone who is pointing to `root`, where the arrow keys still step through the game.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const area = root.current;
    if (!area) return undefined;
    const life = new AbortController();
    const options = { signal: life.signal, capture: true };
    let last: HTMLElement | undefined;
    let typing = false;
    const hear = ({ type, target }: Event): void => {
      if (type === "focusin") last = target as HTMLElement;
      else typing = type === "keydown";
    };
    for (const type of ["focusin", "keydown", "pointerdown"]) {
      area.addEventListener(type, hear, options);
    }
    const changes = new MutationObserver((records) => {
      const { activeElement, body } = document;
      if (!last || (activeElement !== last && activeElement !== body)) return;
      // Asking for boxes forces a layout, so it is done only when the sheet moves.
      const folded = records.some((record) => record.attributeName === "data-sheet");
      const hidden = folded && last.getClientRects().length === 0;
      if (last.isConnected && !last.matches(":disabled") && !hidden) return;
      const board = typing && area.querySelector<HTMLElement>(".board canvas[tabindex]");
      (board || area).focus({ preventScroll: true });
    });
    const attributeFilter = ["disabled", "data-sheet"];
    changes.observe(area, { subtree: true, childList: true, attributeFilter });
    return () => {
      life.abort();
      changes.disconnect();
    };
  }, [root]);
}
