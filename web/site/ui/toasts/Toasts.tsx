/**
 * A toast never floats, so it cannot cover a control. A workspace gives it room in its side panel,
 * or else among the messages on the board, which stack. That leaves the board its size. Anywhere
 * else it takes a strip of its own at the foot of the screen.
 */
import "./toasts.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useWords } from "../../../ui/surroundings.ts";
import { dismiss, toasts } from "../../state/toasts.ts";

const inWorkspace = signal(0);

export function WorkspaceToasts(): JSX.Element {
  useLayoutEffect(() => {
    inWorkspace.value++;
    return () => void inWorkspace.value--;
  }, []);
  return <Toasts />;
}

export function ToastStrip(): JSX.Element | null {
  return inWorkspace.value > 0 ? null : <Toasts />;
}

function Toasts(): JSX.Element {
  const { t } = useWords();
  const locale = useLocale();
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map((message) => (
        <div class="toast" key={message}>
          <p>{message.say(locale)}</p>
          {message.action && (
            <button
              type="button"
              class="button"
              onClick={() => {
                dismiss(message);
                message.action?.run();
              }}
            >
              {message.action.say(locale)}
            </button>
          )}
          <IconButton icon="close" label={t("action.close")} onClick={() => dismiss(message)} />
        </div>
      ))}
    </div>
  );
}
