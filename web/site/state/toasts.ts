import { signal } from "@preact/signals";
import { appText } from "../../core/i18n/sections.ts";
import { type Locale, translator } from "../../core/i18n/text.ts";

/** A message about the page and not about a move. */
export interface Toast {
  say: (locale: Locale) => string;
  action?: { say: (locale: Locale) => string; run: () => void };
  /** It stays until it is taken away, where others go by themselves. */
  lasting?: boolean;
}

const MOST_TOASTS = 3;
export const READING_TIME_MS = 12_000;
export const toasts = signal<Toast[]>([]);

/** Returns a function that takes the message away. */
export function toast(message: Toast): () => void {
  toasts.value = [...toasts.peek(), message].slice(-MOST_TOASTS);
  if (!message.lasting) setTimeout(() => dismiss(message), READING_TIME_MS);
  return () => dismiss(message);
}

/** For the `catch` of code that is downloaded on demand. */
export function reportLoadFailure(): void {
  toast({ say: (locale) => translator(appText, locale)("fault.view") });
}

export function dismiss(message: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== message);
}
