import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../../core/game/session.ts";

const CURRENT_MOVE = ".move-list [aria-current]";

/** Undo and redo rebuild the move list. If it had the focus, it gets it back. */
export function useFocusAcross(session: Session): void {
  const had = useMemo(() => document.activeElement?.matches(CURRENT_MOVE), [session]);
  useLayoutEffect(() => {
    if (had) document.querySelector<HTMLElement>(CURRENT_MOVE)?.focus();
  }, [session]);
}
