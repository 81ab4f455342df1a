import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ROOT } from "../../../core/game/session.ts";
import { reveal } from "../../../ui/reveal.ts";
import { useText } from "../../../ui/surroundings.ts";
import type { Review } from "../../state/review/review.ts";
import { reviewText } from "../../state/review/text.ts";

interface CommentBoxProps {
  review: Review;
  /** The cursor must stay where it is from then on. */
  onFocus: () => void;
  onClose: () => void;
}

/** Edits the comment at the cursor, and saves it as it is typed. */
export function CommentBox({ review, onFocus, onClose }: CommentBoxProps): JSX.Element {
  const session = review.session.value;
  const t = useText(reviewText);
  const box = useRef<HTMLTextAreaElement>(null);
  const { node, comment } = session.view.value;

  // The box is uncontrolled, so that no keystroke and no half-typed syllable is lost.
  useLayoutEffect(() => {
    if (box.current && box.current.value.trim() !== comment) box.current.value = comment;
  }, [session, node, comment]);
  useLayoutEffect(() => {
    const before = document.activeElement;
    box.current?.focus();
    reveal(box.current?.parentElement);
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
      onInput={({ currentTarget }) =>
        review.type(`comment ${node}`, () => session.setComment(node, currentTarget.value.trim()))
      }
      onFocus={onFocus}
      onBlur={() => review.finishTyping()}
      onKeyDown={(event) => event.key === "Escape" && !event.isComposing && onClose()}
    />
  );
}
