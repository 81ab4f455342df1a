import { useEffect, useRef } from "preact/hooks";
import { openShortcuts } from "./dialogs.ts";

/**
 * Hears keys pressed anywhere but in a field or a dialog. The handler returns whether it used the
 * key. The keys that every view with a board shares are handled here.
 */
export function usePageKeys(handler: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handler);
  latest.current = handler;
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const taken = (event.target as Element).closest?.("input, textarea, select, dialog");
      if (event.defaultPrevented || event.altKey || taken) return;
      if (latest.current(event) || sharedKey(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

function sharedKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return false;
  if (key === "?") openShortcuts();
  else if (key === "/") document.querySelector<HTMLElement>(".move-box input")?.focus();
  else if (key === ".") document.querySelector<HTMLElement>(".board canvas")?.focus();
  else return false;
  return true;
}
