import { loadFiles } from "../../../../core/files/load.ts";
import { reportLoadFailure } from "../../../state/toasts.ts";
import type { Subject } from "./publication.ts";

/** Downloads the dialog, and opens it. */
export function openPublish(subject: Subject): void {
  Promise.all([import("./PublishDialog.tsx"), loadFiles()]).then(
    ([dialog]) => dialog.publish(subject),
    reportLoadFailure,
  );
}
