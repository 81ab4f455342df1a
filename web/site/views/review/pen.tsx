import type { Signal } from "@preact/signals";
import type { Picker } from "../../../core/game/picker.ts";
import type { Mark } from "../../../core/game/types.ts";
import type { Aid } from "../../../ui/aids.tsx";
import { type Pen, usePen } from "../../ui/pen/pen.tsx";

/** Draws on the position at the cursor. */
export function usePenAid(picker: Picker, drawing: Signal<boolean>): Aid & Pen {
  const { session } = picker;
  const { node, tiles, marks } = session.view.value;
  const setMarks = (drawn: Mark[]): void => session.setMarks(node, drawn);
  const pen = usePen({ page: node, tiles, marks, setMarks }, drawing);
  return {
    ...pen,
    options: { annotating: drawing.value },
    onGesture: (gesture) => {
      if (gesture.type === "tap" && drawing.peek()) picker.cancel();
      pen.onGesture(gesture);
    },
  };
}
