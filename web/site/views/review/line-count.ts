import { LINE_COUNTS, lineCount } from "../../../features/coach/analyser.ts";
import { LOOSE } from "../../state/storage/format.ts";
import { Slot } from "../../state/storage/slot.ts";

const stored = new Slot("hive.analysis", LOOSE);

/** Brings back how many lines analysis shows, and saves changes until the returned function is called. */
export function keepLineCount(): () => void {
  lineCount.value = LINE_COUNTS.find((count) => count === stored.read()?.lines) ?? lineCount.peek();
  let latest = lineCount.peek();
  return lineCount.subscribe((lines) => {
    if (lines !== latest) stored.write({ lines });
    latest = lines;
  });
}
