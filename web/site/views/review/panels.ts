import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { analysing } from "../../../features/coach/coach.ts";
import type { Voice } from "../../../features/coach/Legend.tsx";
import { exploring } from "../../state/review/exploring.ts";
import { hasRoomForAside, hasSidePanel } from "../../ui/workspace/screen.ts";
import type { Sheet } from "../../ui/workspace/Workspace.tsx";

export type TabName = Voice | "moves" | "more";

export interface Panels {
  sheet: Signal<Sheet>;
  /** On a large screen, that is the left column's, and the moves and the engine are always shown. */
  tab: TabName;
  /** Whether the tab is in sight. */
  isOpen: boolean;
  /** The panel that was used last. */
  voice: Voice;
  show: (name: TabName) => void;
  close: () => void;
}

/** Which of Review's panels is shown, and which draws on the board. */
export function usePanels(): Panels {
  const first = exploring.peek() ? "explorer" : undefined;
  const sheet = useSignal<Sheet>(first ? "near" : "closed");
  const chosen = useSignal<TabName>(first ?? "moves");
  const used = useSignal<Voice>(first ?? (analysing.peek() ? "engine" : "coach"));
  const show = (name: TabName): void => {
    if (name !== "moves" && name !== "more") used.value = name;
    if (hasRoomForAside.peek() && name !== "explorer" && name !== "coach") return;
    sheet.value = "near";
    chosen.value = name;
    exploring.value = name === "explorer";
  };
  // Back may return to a line that was being explored.
  useLayoutEffect(() => (exploring.value ? show("explorer") : undefined), [exploring.value]);

  const isWide = hasRoomForAside.value;
  const left = chosen.value === "explorer" ? "explorer" : "coach";
  return {
    sheet,
    tab: isWide ? left : chosen.value,
    isOpen: hasSidePanel.value || sheet.value !== "closed",
    voice: isWide && !(used.value === "engine" && analysing.value) ? left : used.value,
    show,
    close() {
      sheet.value = "closed";
      if (!hasSidePanel.peek()) exploring.value = false;
    },
  };
}
