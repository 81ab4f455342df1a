import { type ReadonlySignal, signal } from "@preact/signals";
import { type Fields, LOOSE } from "./format.ts";
import { Slot } from "./slot.ts";

/** It holds only the settings that have been changed, and keeps any that this version lacks. */
export const changedSettings = new Slot("hive.settings", LOOSE);

/** The values of each setting that is a choice. The first is the default. */
export const CHOICES = {
  language: ["auto", "en", "ko"],
  theme: ["auto", "light", "dark"],
  layout: ["sideBySide", "faceToFace"],
  tileSet: ["classic", "carbon"],
  orientation: ["pointy", "flat"],
  twins: ["dots", "rotation", "none"],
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
function readSettings(found: Fields = {}): Settings {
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

const current = signal(readSettings(changedSettings.read()));

export const settings: ReadonlySignal<Settings> = current;

export function changeSettings(changes: Partial<Settings>): void {
  current.value = { ...current.peek(), ...changes };
  changedSettings.write({ ...changedSettings.read(), ...changes });
}

export function reloadSettings(): void {
  current.value = readSettings(changedSettings.read());
}

export function followOtherTabs(): void {
  addEventListener("storage", (event) => {
    if (event.key === changedSettings.key) reloadSettings();
  });
}
