import { loadFiles } from "../../../../core/files/load.ts";
import { settings } from "../../../state/storage/settings.ts";
import { reportLoadFailure } from "../../../state/toasts.ts";
import type { Subject } from "./publication.ts";

/** Downloads the dialog, and opens it. */
export function openPublish(subject: Subject): void {
  Promise.all([import("./PublishDialog.tsx"), loadFiles()]).then(
    ([dialog]) => dialog.publish(subject),
    reportLoadFailure,
  );
}

/** Publishes a record, with the grid that its board shows. */
export function openPublishRecord(link: string): void {
  const { notation, teachNotation } = settings.peek();
  openPublish({ link, grid: teachNotation ? notation : undefined });
}
