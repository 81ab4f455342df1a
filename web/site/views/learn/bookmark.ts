/** How far the tutorial has come. */
import type { Format } from "../../state/storage/format.ts";
import { Slot } from "../../state/storage/slot.ts";
import { perTab } from "../../state/storage/web-storage.ts";
import { STEPS } from "./steps.ts";

const KEY = "hive.tutorial";

/** By name, so that steps can be added. */
const FORMAT: Format<{ step: string }> = {
  read: ({ step }) => (typeof step === "string" ? { step } : undefined),
};

const inThisTab = new Slot(KEY, FORMAT, perTab);
/** Another tab that is further back must not take progress away. */
const furthest = new Slot(KEY, FORMAT);
/** It serves where storage is blocked. */
let latest: number | undefined;

function indexIn(slot: typeof furthest): number | undefined {
  const index = STEPS.findIndex(({ name }) => name === slot.read()?.step);
  return index < 0 ? undefined : index;
}

/** The step that this tab was on, or else the furthest of any tab. */
export function bookmarkedStep(): number {
  return latest ?? indexIn(inThisTab) ?? indexIn(furthest) ?? 0;
}

export function bookmark(index: number): void {
  const step = STEPS[index]?.name;
  if (!step) return;
  latest = index;
  inThisTab.write({ step });
  if (index > (indexIn(furthest) ?? 0)) furthest.write({ step });
}

export function forgetBookmark(): void {
  latest = undefined;
  inThisTab.clear();
  furthest.clear();
}
