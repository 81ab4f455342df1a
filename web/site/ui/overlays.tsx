import type { ComponentType, JSX } from "preact";
import { IconButton } from "../../ui/Icon.tsx";
import { useLocale, useWords } from "../../ui/surroundings.ts";
import { closeDialog, type DialogProps, dialog } from "../state/dialog.ts";
import { dismiss, toasts } from "../state/toasts.ts";

export type { DialogProps };

/** Shows a dialog in place of any other. */
export function openDialog(Shown: ComponentType<DialogProps>): void {
  dialog.value = { Shown };
}

export function Overlays(): JSX.Element {
  const { t } = useWords();
  const locale = useLocale();
  const open = dialog.value;
  const close = (): void => {
    if (dialog.peek() === open) closeDialog();
  };
  return (
    <>
      {open && <open.Shown onClose={close} />}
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
    </>
  );
}
