import { computed, signal } from "@preact/signals";
import { isObject, local } from "./web-storage.ts";

const KEY = "hive.settings";
const VERSION = 1;

/** The values of each setting that is a choice. The first is the default. */
export const CHOICES = {
  language: ["auto", "en", "ko"],
  theme: ["auto", "light", "dark"],
  layout: ["sideBySide", "faceToFace"],
  tileSet: ["classic", "carbon"],
  orientation: ["pointy", "flat"],
} as const;

type Choices = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const OTHERS = {
  notation: "standard",
  teachNotation: false,
  siege: true,
  confirmMoves: false,
  askTakeBack: false,
  sound: true,
  haptics: true,
  stayAwake: true,
};

export type Settings = Choices & typeof OTHERS;

/** Takes each setting that is valid from what was stored, and the default for any other. */
export function readSettings(stored: unknown): Settings {
  const found = isObject(stored) ? stored : {};
  const choices = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.find((value) => value === found[name]) ?? values[0],
  ]);
  const others = Object.entries(OTHERS).map(([name, fallback]) => [
    name,
    typeof found[name] === typeof fallback ? found[name] : fallback,
  ]);
  return Object.fromEntries([...choices, ...others]);
}

const current = signal(readSettings(local.read(KEY)));
export const settings = computed(() => current.value);

export function changeSettings(changes: Partial<Settings>): void {
  current.value = { ...current.peek(), ...changes };
  const stored = local.read(KEY);
  // Keys that this version does not know are kept, and a newer format is left alone.
  const kept = isObject(stored) ? stored : {};
  if (Number(kept.version) > VERSION) return;
  local.write(KEY, { ...kept, ...changes, version: VERSION });
}

export function reloadSettings(): void {
  current.value = readSettings(local.read(KEY));
}

export function followOtherTabs(): void {
  addEventListener("storage", (event) => {
    if (event.key === KEY) reloadSettings();
  });
}
