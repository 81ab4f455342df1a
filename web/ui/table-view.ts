/** What a table tells its board about where to look. */
import { computed, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { withRing } from "../board/geometry.ts";
import type { Board, Scene } from "../board/index.ts";
import { footprintOf } from "../core/game/footprint.ts";
import type { Session } from "../core/game/session.ts";

type Framing = Pick<Scene, "frame" | "steady">;

/** Holds the table still while the players step through a game. */
export function useFraming(session: Session, wholeGame = false): ReadonlySignal<Framing> {
  return useMemo(() => {
    const lineEnd = computed(() => session.view.value.lineEnd);
    const inThePast = computed(() => session.view.value.next !== undefined);
    return computed((): Framing => {
      if (wholeGame) return { frame: withRing(footprintOf(session, lineEnd.value)) };
      return inThePast.value ? { frame: footprintOf(session, lineEnd.value), steady: true } : {};
    });
  }, [session, wholeGame]);
}

const MESSAGE_GAP = 6;

/**
 * Keeps the tiles clear of the table's messages, however tall those grow. A table that is `fixed`
 * has its room for them in its insets, so that none changes its size.
 */
export function useClearance(
  table: RefObject<HTMLElement | null>,
  board: RefObject<Board | undefined>,
  faceToFace: boolean,
  fixed = false,
): void {
  useLayoutEffect(() => {
    const stage = table.current?.querySelector(".stage");
    const piles = [...(table.current?.querySelectorAll(".messages") ?? [])];
    if (!stage) return undefined;
    const observer = new ResizeObserver(() => {
      const room = stage.getBoundingClientRect();
      const boxes = piles.map((pile) => pile.getBoundingClientRect());
      const shown = boxes.filter(({ width, height }) => width > 0 && height > 0);
      stage.toggleAttribute("data-speaking", shown.length > 0);
      const urgent = piles.some((pile) => pile.querySelector("[role=alert]"));
      const reaches = fixed ? [] : shown.map((box) => reachOf(box, room));
      board.current?.cover(Object.assign({}, ...reaches), urgent);
    });
    for (const pile of piles) observer.observe(pile);
    return () => observer.disconnect();
  }, [faceToFace, fixed]);
}

/** How far a box reaches into the stage, from the edge where it lies. A seat may be at any edge. */
function reachOf(box: DOMRect, room: DOMRect): Record<string, number> {
  const reaches = Object.entries({
    bottom: room.bottom - box.top,
    top: box.bottom - room.top,
    left: box.right - room.left,
    right: room.right - box.left,
  });
  const nearest = reaches.sort((a, b) => a[1] - b[1]).slice(0, 1);
  return Object.fromEntries(nearest.map(([edge, reach]) => [edge, reach + MESSAGE_GAP]));
}
