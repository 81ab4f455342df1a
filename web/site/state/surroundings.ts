import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Appearance } from "../../board/index.ts";
import {
  hasLanguage,
  type Locale,
  loadLanguage,
  pickLanguage,
  sections,
} from "../../core/i18n/text.ts";
import { matches } from "./media.ts";
import { settings } from "./storage/settings.ts";
import { reportLoadFailure } from "./toasts.ts";

const systemIsDark = matches("(prefers-color-scheme: dark)");

// Each step yields a plain value, so that other settings change without repainting every tile.
const wantedLanguage = computed(() => {
  const chosen = settings.value.language;
  return chosen === "auto" ? pickLanguage(navigator.languages) : chosen;
});
const dark = computed(() => {
  const chosen = settings.value.theme;
  return chosen === "auto" ? systemIsDark.value : chosen === "dark";
});
const tileSet = computed(() => settings.value.tileSet);
const twins = computed(() => settings.value.twins);
const orientation = computed(() => settings.value.orientation);

const spoken = signal<Locale>({ language: "en" });

/** It is replaced when more of its messages arrive, so that all is worded again. */
export const locale: ReadonlySignal<Locale> = spoken;

/** Fetches what the loaded code needs of the reader's language, and switches to it. Never rejects. */
export async function loadMessages(): Promise<void> {
  const language = wantedLanguage.peek();
  if (language === spoken.peek().language && hasLanguage(language)) return;
  try {
    await loadLanguage(language);
    if (language === wantedLanguage.peek()) spoken.value = { language };
  } catch {
    reportLoadFailure();
  }
}

/** Follows the setting, and the code that is loaded later. Resolves when the page may be shown. */
export function followLanguage(): Promise<void> {
  sections.addEventListener("add", loadMessages);
  return new Promise((resolve) =>
    wantedLanguage.subscribe(() => void loadMessages().then(resolve)),
  );
}

export const appearance = computed(
  (): Appearance => ({
    dark: dark.value,
    tileSet: tileSet.value,
    orientation: orientation.value,
    twins: twins.value,
  }),
);
