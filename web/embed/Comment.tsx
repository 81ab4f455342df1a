import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const MAY_HAVE_MARKUP = /[*_\n]|\]\(|:\/\//;

let formatter: typeof import("./later/comment.ts") | undefined;

/** A comment. It is plain text until its formatter has come, or if that cannot. */
export function Comment({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    let element = box.current;
    const format = (): unknown => element && formatter?.showComment(element, text);
    element?.replaceChildren(text);
    if (MAY_HAVE_MARKUP.test(text)) {
      format();
      if (!formatter) {
        import("./later/comment.ts").then((loaded) => {
          formatter = loaded;
          format();
        }, console.warn);
      }
    }
    return () => {
      element = null;
    };
  }, [text]);
  return <span class="comment" ref={box} />;
}
