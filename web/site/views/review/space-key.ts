import { useLayoutEffect, useRef } from "preact/hooks";

/** Where Space types, or opens a list. */
const OWNS_SPACE =
  "textarea, select, dialog, input:not([type=checkbox], [type=radio], [type=range])";

/**
 * Gives Space one meaning, whichever control was clicked last and so has the focus. A control that
 * was reached by Tab keeps the key.
 */
export function useSpaceKey(run: () => void): void {
  const latest = useRef(run);
  latest.current = run;
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let tabbedTo: EventTarget | null = null;
    const forget = (): void => {
      tabbedTo = null;
    };
    const noteTab = ({ key, target }: KeyboardEvent): void => {
      if (key === "Tab") tabbedTo = target;
    };
    const press = (event: KeyboardEvent): void => {
      const { key, target, defaultPrevented, ctrlKey, metaKey, altKey } = event;
      if (key !== " " || defaultPrevented || ctrlKey || metaKey || altKey) return;
      if (!(target instanceof Element) || target.closest(OWNS_SPACE)) return;
      if (target === tabbedTo && target.matches("button:not(.move), summary, input")) return;
      event.preventDefault();
      if (!event.repeat) latest.current();
    };
    addEventListener("pointerdown", forget, { signal, capture: true });
    addEventListener("keyup", noteTab, { signal });
    addEventListener("keydown", press, { signal });
    return () => controller.abort();
  }, []);
}
