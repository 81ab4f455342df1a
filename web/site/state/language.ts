/** The reader's language: a link's, or else the setting's, or else the browser's. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  hasLanguage,
  type Locale,
  loadLanguage,
  pickLanguage,
  sections,
} from "../../core/i18n/text.ts";
import { linkedLanguage, takeLinkedLanguage } from "./storage/linked-language.ts";
import { settings } from "./storage/settings.ts";
import { reportLoadFailure } from "./toasts.ts";

const usualLanguage = computed(() => {
  const chosen = settings.value.language;
  return chosen === "auto" ? pickLanguage(navigator.languages) : chosen;
});
const wantedLanguage = computed(() => linkedLanguage.value ?? usualLanguage.value);

/** The languages to store for offline use. A later visit will not have this tab's link. */
export const ownLanguages = computed(() => [wantedLanguage.value, usualLanguage.value]);

const spoken = signal<Locale>({ language: "en" });

/** It is replaced when more of its messages arrive, so that all is worded again. */
export const locale: ReadonlySignal<Locale> = spoken;

/** Fetches what the loaded code needs of the reader's language, and switches to it. Never rejects. */
async function loadMessages(): Promise<void> {
  const language = wantedLanguage.peek();
  if (language === spoken.peek().language && hasLanguage(language)) return;
  try {
    await loadLanguage(language);
    if (language === wantedLanguage.peek()) spoken.value = { language };
  } catch {
    reportLoadFailure();
  }
}

/** Runs `show` once newly loaded code has its messages, and at once if it has them already. */
export function whenWorded(show: () => void): void {
  if (hasLanguage(spoken.peek().language)) show();
  else loadMessages().then(show);
}

/** Follows the setting, and the code that is loaded later. Resolves when the page may be shown. */
export function followLanguage(): Promise<void> {
  takeLinkedLanguage();
  sections.addEventListener("add", loadMessages);
  return new Promise((resolve) =>
    wantedLanguage.subscribe(() => void loadMessages().then(resolve)),
  );
}
