import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { LANGUAGES } from "../../../core/i18n/compiled/languages.ts";
import { LOOSE } from "./format.ts";
import { Slot } from "./slot.ts";

/** It holds only the settings that have been changed, and keeps any that this version lacks. */
export const changedSettings = new Slot("hive.settings", LOOSE);

/** The values of each setting that is a choice. The first is the default. */
export const CHOICES = {
  theme: ["auto", "light", "dark"],
  layout: ["sideBySide", "faceToFace"],
  tileSet: ["classic", "carbon"],
  orientation: ["pointy", "flat"],
  twins: ["dots", "rotation", "none"],
} as const;

function choice<const Values extends readonly [string, ...string[]]>(
  values: Values,
): v.GenericSchema<unknown, Values[number]> {
  return v.fallback(v.picklist(values), values[0]);
}

const on = v.fallback(v.boolean(), true);
const off = v.fallback(v.boolean(), false);

/** Takes each setting that is valid from what was stored, and the default for any other. */
const SETTINGS = v.object({
  language: choice(["auto", ...LANGUAGES]),
  theme: choice(CHOICES.theme),
  layout: choice(CHOICES.layout),
  tileSet: choice(CHOICES.tileSet),
  orientation: choice(CHOICES.orientation),
  twins: choice(CHOICES.twins),
  notation: v.fallback(v.string(), "standard"),
  teachNotation: off,
  siege: on,
  confirmMoves: off,
  askTakeBack: off,
  sound: on,
  haptics: on,
  stayAwake: on,
});

export type Settings = v.InferOutput<typeof SETTINGS>;

function readSettings(): Settings {
  return v.parse(SETTINGS, changedSettings.read() ?? {});
}

const current = signal(readSettings());

export const settings: ReadonlySignal<Settings> = current;

export function changeSettings(changes: Partial<Settings>): void {
  current.value = { ...current.peek(), ...changes };
  changedSettings.write({ ...changedSettings.read(), ...changes });
}

export function reloadSettings(): void {
  current.value = readSettings();
}

export function followOtherTabs(): void {
  addEventListener("storage", (event) => {
    if (event.key === changedSettings.key) reloadSettings();
  });
}
