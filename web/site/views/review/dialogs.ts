/** Dialogs that a link to a game does not need. Each is downloaded when it is first opened. */
import type { Review } from "../../state/review/review.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { openDialog } from "../../ui/dialog/overlays.tsx";

export function openOpenDialog(): void {
  import("./OpenDialog.tsx").then(({ OpenDialog }) => openDialog(OpenDialog), reportLoadFailure);
}

export function openStudyDialog(review: Review): void {
  import("./StudyDialog.tsx").then((dialog) => dialog.offerStudies(review), reportLoadFailure);
}
