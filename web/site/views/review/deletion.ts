import { useEffect, useRef } from "preact/hooks";
import { Branches } from "../../../core/game/branches.ts";
import { ROOT } from "../../../core/game/session.ts";
import type { Review } from "../../state/review/review.ts";
import { saying } from "../../state/review/text.ts";
import { toast } from "../../state/toasts.ts";
import { hasTallPanel } from "../../ui/workspace/screen.ts";

/** Touch screens do not all count the taps of a double tap. */
const DOUBLE_TAP_MS = 400;

/**
 * Returns what deletes the move at the cursor and all that follows it. The cursor then steps back,
 * so a double click or a held key would go on to the move before, and counts as one.
 */
export function useDeletion(review: Review): (event: MouseEvent | KeyboardEvent) => void {
  const session = review.session.value;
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
    // A small screen has Undo on another tab.
    const undo = { say: saying((t) => t("line.undo")), run: () => review.undo() };
    const withdraw = toast({
      say: saying((t) => t("line.deleted", { count })),
      action: hasTallPanel.peek() ? undefined : undo,
    });
    // After a further change, it would undo that one.
    const step = review.state.peek().past?.at(-1);
    const stop = review.state.subscribe(({ past }) => past?.at(-1) !== step && withdraw());
    dismiss.current = () => {
      stop();
      withdraw();
    };
  };
}
