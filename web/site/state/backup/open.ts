import { kindOfFile } from "../../../core/files/backup.ts";
import { closeDialog } from "../dialog.ts";
import { openFiles } from "../library/open-files.ts";
import { go } from "../navigation.ts";
import type { Say } from "../review/text.ts";
import { reportStudyFault } from "../studies/text.ts";
import { reportLoadFailure } from "../toasts.ts";

/** A backup or a study goes to My games, wherever it is opened. Other files open in Review. */
export async function openOrImport(files: File[], fail?: (say: Say) => void): Promise<void> {
  try {
    const [only] = files.length === 1 ? files : [];
    if (!only || (await kindOfFile(only)) === "games") return openFiles(files, fail);
    const { importFiles } = await import("./transfer.ts");
    closeDialog();
    go("#/games");
    importFiles(files).catch(reportStudyFault);
  } catch {
    reportLoadFailure();
  }
}
