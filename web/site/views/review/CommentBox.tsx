import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ROOT, type Session } from "../../../core/game/session.ts";
import { useText } from "../../../ui/surroundings.ts";
import { reviewText } from "../../state/review/text.ts";

/** Edits the comment at the cursor, and saves it as it is typed. */
export function CommentBox(props: { session: Session; onClose: () => void }): JSX.Element {
  const { session, onClose } = props;
  const t = useText(reviewText);
  const box = useRef<HTMLTextAreaElement>(null);
  const { node } = session.view.value;

  // The box is uncontrolled, so that no keystroke and no half-typed syllable is lost.
  useLayoutEffect(() => {
    if (box.current) box.current.value = session.view.peek().comment;
  }, [session, node]);
  useLayoutEffect(() => {
    const before = document.activeElement;
    box.current?.focus();
    return () => {
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);

  const label = t(node === ROOT ? "comment.game" : "comment.move");
  return (
    <textarea
      ref={box}
      class="comment-box"
      rows={2}
      aria-label={label}
      placeholder={label}
      onInput={(event) => session.setComment(node, event.currentTarget.value.trim())}
      onKeyDown={(event) => event.key === "Escape" && !event.isComposing && onClose()}
    />
  );
}
