import { computed, signal } from "@preact/signals";
import type { Appearance } from "../../board/index.ts";
import { type Language, type Locale, loadLanguage, pickLanguage } from "../../core/i18n/text.ts";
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

const language = signal<Language>("en");

/** Switches to each language once its messages are here. Resolves when the first has been tried. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve) => {
    wantedLanguage.subscribe(async (wanted) => {
      try {
        await loadLanguage(wanted);
        if (wanted === wantedLanguage.peek()) language.value = wanted;
      } catch {
        reportLoadFailure();
      }
      resolve();
    });
  });
}

export const locale = computed((): Locale => ({ language: language.value }));

export const appearance = computed(
  (): Appearance => ({
    dark: dark.value,
    tileSet: tileSet.value,
    orientation: orientation.value,
    twins: twins.value,
  }),
);
