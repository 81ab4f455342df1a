import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { appText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";
import { keepReadingPlace } from "./reading-place.ts";

/** A page's heading. It names the tab, takes the focus, and brings back the reader's place. */
export function Title({ text }: { text: string }): JSX.Element {
  const t = useText(appText);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const page = heading.current?.closest("main");
    heading.current?.focus({ preventScroll: true });
    return page ? keepReadingPlace(page) : undefined;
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
