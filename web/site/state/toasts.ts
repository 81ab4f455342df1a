import { signal } from "@preact/signals";
import { appText } from "../../core/i18n/sections.ts";
import { type Locale, translator } from "../../core/i18n/text.ts";
import { askHost } from "./host.ts";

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

let withdrawOffer: (() => void) | undefined;

function offer(text: "fault.view" | "fault.updated", label: "app.retry" | "app.reload"): void {
  withdrawOffer?.();
  withdrawOffer = toast({
    say: (locale) => translator(appText, locale)(text),
    action: { say: (locale) => translator(appText, locale)(label), run: loadAgain },
    lasting: true,
  });
}

/** For the `catch` of code that is downloaded on demand. */
export function reportLoadFailure(): void {
  offer("fault.view", "app.retry");
  offerNewRelease();
}

/** Offers a reload if the host has replaced the files that this page would download. */
export async function offerNewRelease(): Promise<void> {
  if ((await askHost()) === "updated") offer("fault.updated", "app.reload");
}

/** A browser remembers a failed import until a reload, which offline would lose the page. */
export async function loadAgain(): Promise<void> {
  if ((await askHost()) === "unreachable") offer("fault.view", "app.retry");
  else location.reload();
}

export function dismiss(message: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== message);
}
