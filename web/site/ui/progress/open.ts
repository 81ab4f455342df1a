import { reportLoadFailure } from "../../state/toasts.ts";
import { openDialog } from "../dialog/overlays.tsx";

export function openProgress(): void {
  import("./ProgressDialog.tsx").then((dialog) => openDialog(dialog.default), reportLoadFailure);
}
