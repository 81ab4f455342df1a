/** What Import and Export all do. */
import { type Locale, translator } from "../../../core/i18n/text.ts";
import { importFilesAsCollection } from "../../state/library/importing.ts";
import { packCollections, unpackCollections } from "../../state/library/portable.ts";
import { libraryText, reportLibraryFault } from "../../state/library/text.ts";
import {
  claimsBackup,
  type Restored,
  restoreBackup,
  writeBackup,
} from "../../state/storage/backup.ts";
import { toast } from "../../state/toasts.ts";
import { download } from "../../ui/download.ts";
import { gamesText } from "./text.ts";

export async function exportAll(): Promise<void> {
  const packed = await packCollections().catch((error: unknown) => {
    // The user's own games must not be held back by it.
    reportLibraryFault(error);
    return [];
  });
  const file = `hive-${new Date().toISOString().slice(0, 10)}.json`;
  download(file, await writeBackup(packed), "application/json");
}

/** Backups are restored, and all the other files make one collection. */
export async function importFiles(files: File[]): Promise<void> {
  const others: File[] = [];
  for (const file of files) {
    if (await claimsBackup(file).catch(() => false)) await restore(file);
    else others.push(file);
  }
  if (others.length > 0) await importFilesAsCollection(others);
}

async function restore(file: File): Promise<void> {
  const result = await restoreBackup(file);
  toast({
    say: (locale) =>
      typeof result === "string"
        ? translator(gamesText, locale)(`backup.${result}`, { name: file.name })
        : sayRestored(result, locale),
  });
  const count = typeof result === "string" ? 0 : await unpackCollections(result.collections);
  if (count === 0) return;
  toast({ say: (locale) => translator(libraryText, locale)("import.restored", { count }) });
}

function sayRestored({ games, reviews }: Restored, locale: Locale): string {
  const t = translator(gamesText, locale);
  const parts = [
    t("backup.restored", { ...games }),
    games.advanced > 0 && t("backup.advanced", { count: games.advanced }),
    reviews.added > 0 && t("backup.reviews", { count: reviews.added }),
  ];
  return parts.filter(Boolean).join(" ");
}
