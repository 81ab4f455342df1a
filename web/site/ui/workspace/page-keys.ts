import { useLayoutEffect, useRef } from "preact/hooks";
import { letterOf } from "../../../ui/table-keys.ts";
import { openShortcuts } from "../menu/dialogs.ts";
import { startTyping } from "./Typing.tsx";

/**
 * Hears keys pressed anywhere but in a field or a dialog. The handler returns whether it used the
 * key. The keys that every view with a board shares are handled here.
 */
export function usePageKeys(handler: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || belongsToTarget(event)) return;
      if (latest.current(event) || sharedKey(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

function belongsToTarget(event: KeyboardEvent): boolean {
  const target = event.target as HTMLInputElement;
  if (!target.closest?.("input, textarea, select, dialog")) return false;
  // A choice such as the pen's, or an empty Move box, has no typing to undo or redo.
  const undoing = (event.ctrlKey || event.metaKey) && /[YZ]/.test(letterOf(event) ?? "");
  const holdsNoText =
    target.matches("select, [type=radio], [type=checkbox], [type=range]") ||
    (target.matches(".move-box input") && target.value === "");
  return !(undoing && holdsNoText && !target.closest("dialog"));
}

function sharedKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return false;
  if (key === "?") openShortcuts();
  else if (key === "/") startTyping();
  else if (key === ".") document.querySelector<HTMLElement>(".board canvas")?.focus();
  else return false;
  return true;
}
