import { computed } from "@preact/signals";
import type { Appearance } from "../../board/index.ts";
import { matches } from "./media.ts";
import { settings } from "./storage/settings.ts";

export { locale } from "./language.ts";

const systemIsDark = matches("(prefers-color-scheme: dark)");

// Each step yields a plain value, so that other settings change without repainting every tile.
const dark = computed(() => {
  const chosen = settings.value.theme;
  return chosen === "auto" ? systemIsDark.value : chosen === "dark";
});
const tileSet = computed(() => settings.value.tileSet);
const twins = computed(() => settings.value.twins);
const orientation = computed(() => settings.value.orientation);

export const appearance = computed(
  (): Appearance => ({
    dark: dark.value,
    tileSet: tileSet.value,
    orientation: orientation.value,
    twins: twins.value,
  }),
);
