import { useEffect, useRef } from "preact/hooks";
import { Branches } from "../../../core/game/branches.ts";
import { ROOT, type Session } from "../../../core/game/session.ts";
import { saying } from "../../state/review/text.ts";
import { toast } from "../../state/toasts.ts";

/** Touch screens do not all count the taps of a double tap. */
const DOUBLE_TAP_MS = 400;

/**
 * Returns what deletes the move at the cursor and all that follows it. The cursor then steps back,
 * so a double click or a held key would go on to the move before, and counts as one.
 */
export function useDeletion(session: Session): (event: MouseEvent | KeyboardEvent) => void {
  const lastClick = useRef(Number.NEGATIVE_INFINITY);
  const dismiss = useRef<() => void>(undefined);
  useEffect(() => () => dismiss.current?.(), [session]);

  const isRepeat = (event: MouseEvent | KeyboardEvent): boolean => {
    if (event instanceof KeyboardEvent) return event.repeat;
    const since = event.timeStamp - lastClick.current;
    lastClick.current = event.timeStamp;
    return event.detail > 1 || since < DOUBLE_TAP_MS;
  };

  return (event) => {
    const { node } = session.view.peek();
    if (isRepeat(event) || node === ROOT) return;
    const count = new Branches(session.order()).sizeFrom(node);
    session.remove(node);
    dismiss.current?.();
    dismiss.current = toast({ say: saying((t) => t("line.deleted", { count })) });
  };
}
