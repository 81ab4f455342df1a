import type { ComponentType, JSX } from "preact";
import { closeDialog, type DialogProps, dialog } from "../../state/dialog.ts";
import { whenWorded } from "../../state/language.ts";

export type { DialogProps };

/** Shows a dialog in place of any other. */
export function openDialog(Shown: ComponentType<DialogProps>): void {
  whenWorded(() => {
    dialog.value = { Shown };
  });
}

export function Overlays(): JSX.Element | null {
  const open = dialog.value;
  const close = (): void => {
    if (dialog.peek() === open) closeDialog();
  };
  return open ? <open.Shown onClose={close} /> : null;
}
