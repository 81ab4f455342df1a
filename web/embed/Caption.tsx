import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Comment } from "./Comment.tsx";

/** A text of more characters may scroll, so the keyboard must reach it. */
const LONG = 80;

/** The text under a replay's table. Each new one starts at its top. */
export function Caption({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollTo(0, 0), [text]);
  return (
    <div
      class="caption scrolls"
      ref={box}
      aria-live="polite"
      tabIndex={text.length > LONG ? 0 : undefined}
    >
      {text && <Comment text={text} />}
    </div>
  );
}
