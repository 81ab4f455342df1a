/** Which list the explorer counts, and the way to it and back. */
import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { presets, Session } from "../../../core/game/session.ts";
import { currentState, showReview } from "../review/current.ts";
import { exploring } from "../review/exploring.ts";
import { BOARD, openBlank } from "../review/opening.ts";
import { Review } from "../review/review.ts";
import type { ReviewState } from "../review/state.ts";
import { matching } from "../storage/format.ts";
import { Slot } from "../storage/slot.ts";
import { perTab } from "../storage/web-storage.ts";
import { ALL } from "./query.ts";

const EXPLORED = v.object({ list: v.string(), isOpen: v.boolean() });
const slot = new Slot("hive.explored", { read: matching(EXPLORED) }, perTab);
const earlier = slot.read();

export const explored = signal(earlier?.list ?? ALL);
if (earlier?.isOpen) exploring.value = true;

effect(() => void slot.write({ list: explored.value, isOpen: exploring.value }));

/** Opens an empty table with the explorer beside it. */
export function explore(list: string): void {
  explored.value = list;
  exploring.value = true;
  openBlank({ ...presets().ultimate, opening: "free" }, { walking: true });
}

/** Before a game opens from the explorer: leaves the line in the tab's history, for Back. */
export function leaveLine(): void {
  history.replaceState({ line: currentState() }, "", `${BOARD}/line`);
  history.pushState({ isAfterLine: true }, "", BOARD);
}

/** Whether Back leads to a line that was being explored. */
export function hasLeftLine(): boolean {
  return !!history.state?.isAfterLine;
}

export function returnToLine(): void {
  const line: ReviewState | undefined = history.state?.line;
  const opened = line && Session.fromLink(line.link);
  history.replaceState(null, "", BOARD);
  if (!opened?.ok) return;
  exploring.value = true;
  showReview(new Review(opened.value, line));
}
