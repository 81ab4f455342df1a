import { loadFiles } from "../../../../core/files/load.ts";
import { reportLoadFailure } from "../../../state/toasts.ts";
import type { Material } from "./composition.ts";

/** Downloads the dialog, and opens it. */
export function openPublish(material: Material): void {
  Promise.all([import("./PublishDialog.tsx"), loadFiles()]).then(
    ([dialog]) => dialog.publish(material),
    reportLoadFailure,
  );
}
