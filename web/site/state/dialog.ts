import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

export interface DialogProps {
  onClose: () => void;
}

/** The page shows one dialog at a time. */
export const dialog = signal<{ Shown: ComponentType<DialogProps> } | undefined>(undefined);

export function closeDialog(): void {
  dialog.value = undefined;
}
