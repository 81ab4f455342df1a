import { computed } from "@preact/signals";
import type { Appearance } from "../../board/index.ts";
import { type Locale, pickLanguage } from "../../core/i18n/text.ts";
import { matches } from "./media.ts";
import { settings } from "./storage/settings.ts";

const systemIsDark = matches("(prefers-color-scheme: dark)");

// Each step yields a plain value, so that other settings change without repainting every tile.
const language = computed(() => {
  const chosen = settings.value.language;
  return chosen === "auto" ? pickLanguage(navigator.languages) : chosen;
});
const dark = computed(() => {
  const chosen = settings.value.theme;
  return chosen === "auto" ? systemIsDark.value : chosen === "dark";
});
const tileSet = computed(() => settings.value.tileSet);
const orientation = computed(() => settings.value.orientation);

export const locale = computed((): Locale => ({ language: language.value }));

export const appearance = computed(
  (): Appearance => ({ dark: dark.value, tileSet: tileSet.value, orientation: orientation.value }),
);
