import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { appText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";

/** A page's heading. It names the tab, and brings the eye and the focus to the top of the page. */
export function Title({ text }: { text: string }): JSX.Element {
  const t = useText(appText);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.closest("main")?.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    // After the shell, which names the tab too when the language changes.
    queueMicrotask(() => {
      document.title = t("app.title", { view: text });
    });
  }, [t, text]);
  return (
    <h2 class="learn-title" tabIndex={-1} ref={heading}>
      {text}
    </h2>
  );
}
