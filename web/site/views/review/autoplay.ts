import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ROOT, type Session } from "../../../core/game/session.ts";

const STEP_MS = 1100;
/** A comment holds the next move back for as long as it takes to read. */
const MS_PER_CHARACTER = 45;
const LONGEST_MS = 8000;

export interface Autoplay {
  playing: boolean;
  toggle: () => void;
  stop: () => void;
}

/** Steps along the line until it ends, or the user goes elsewhere. */
export function useAutoplay(session: Session): Autoplay {
  const playing = useSignal(false);
  const view = session.view.value;
  const reached = useRef(view);
  const go = (node: number | undefined): void => {
    session.goTo(node);
    reached.current = session.view.peek();
  };

  useLayoutEffect(() => {
    if (!playing.value) return undefined;
    if (view !== reached.current || view.next === undefined) {
      playing.value = false;
      return undefined;
    }
    const wait = Math.min(STEP_MS + view.comment.length * MS_PER_CHARACTER, LONGEST_MS);
    const timer = setTimeout(() => session.view.peek() === view && go(view.next), wait);
    return () => clearTimeout(timer);
  }, [view, playing.value]);

  return {
    playing: playing.value,
    toggle: () => {
      if (!playing.peek()) go(session.view.peek().next ?? ROOT);
      playing.value = !playing.peek();
    },
    stop: () => {
      playing.value = false;
    },
  };
}
