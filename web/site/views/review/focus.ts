import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../../core/game/session.ts";

const REBUILT = [".board canvas", ".move-list [aria-current]"];

/** Undo and redo rebuild the board and the move list. Whichever had the focus gets it back. */
export function useFocusAcross(session: Session): void {
  const had = useMemo(
    () => REBUILT.find((part) => document.activeElement?.matches(part)),
    [session],
  );
  useLayoutEffect(() => {
    if (had) document.querySelector<HTMLElement>(had)?.focus();
  }, [session]);
}
