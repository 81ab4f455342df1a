import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { appText } from "../i18n/sections.ts";
import { type Locale, translator } from "../i18n/text.ts";
import { IconButton } from "../panels/Icon.tsx";
import { useLocale, useWords } from "../panels/surroundings.ts";

export interface DialogProps {
  onClose: () => void;
}

const dialog = signal<{ Shown: ComponentType<DialogProps> } | undefined>(undefined);

/** Shows a dialog in place of any other. */
export function openDialog(Shown: ComponentType<DialogProps>): void {
  dialog.value = { Shown };
}

/** A message about the page and not about a move. One without an action goes by itself. */
export interface Toast {
  say: (locale: Locale) => string;
  action?: { say: (locale: Locale) => string; run: () => void };
}

const MOST_TOASTS = 3;
const READING_TIME_MS = 15_000;
const toasts = signal<Toast[]>([]);

/** Returns a function that takes the message away. */
export function toast(message: Toast): () => void {
  toasts.value = [...toasts.peek(), message].slice(-MOST_TOASTS);
  if (!message.action) setTimeout(() => dismiss(message), READING_TIME_MS);
  return () => dismiss(message);
}

/** For the `catch` of code that is downloaded on demand. */
export function reportLoadFailure(): void {
  toast({ say: (locale) => translator(appText, locale)("fault.view") });
}

function dismiss(message: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== message);
}

export function Overlays(): JSX.Element {
  const { t } = useWords();
  const locale = useLocale();
  const open = dialog.value;
  const close = (): void => {
    if (dialog.peek() === open) dialog.value = undefined;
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
