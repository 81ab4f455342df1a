/** Dialogs that a link to a game does not need. Each is downloaded when it is first opened. */
import { loadFiles } from "../../../core/files/load.ts";
import type { Review } from "../../state/review/review.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { openDialog } from "../../ui/dialog/overlays.tsx";
import { openPublishRecord } from "../../ui/share/publish/open.ts";

export function openOpenDialog(): void {
  import("./OpenDialog.tsx").then(({ OpenDialog }) => openDialog(OpenDialog), reportLoadFailure);
}

export function openStudyDialog(review: Review): void {
  import("./StudyDialog.tsx").then((dialog) => dialog.offerStudies(review), reportLoadFailure);
}

async function linkToShare(review: Review): Promise<string> {
  const { sharedLink } = await import("../../ui/share/with-coach.ts");
  return sharedLink(review.state.peek());
}

export function openPictureDialog(review: Review): void {
  Promise.all([import("../../ui/share/PictureDialog.tsx"), linkToShare(review), loadFiles()]).then(
    ([dialog, link]) => dialog.offerPicture(link),
    reportLoadFailure,
  );
}

export function openPublishDialog(review: Review): void {
  linkToShare(review).then(openPublishRecord, reportLoadFailure);
}
