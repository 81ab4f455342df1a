/** Deleting, and saying so. */

import { trashText } from "../../../core/i18n/compiled/trash.ts";
import { type Locale, translator } from "../../../core/i18n/text.ts";
import {
  bringBack,
  type Deleted,
  eraseAtOnce,
  type KindName,
  moveToTrash,
} from "../../state/storage/trash.ts";
import { toast } from "../../state/toasts.ts";

const text = (locale: Locale) => translator(trashText, locale);

/** For the `catch` of anything that changes the trash. */
export function reportTrashFault(): void {
  toast({ say: (locale) => text(locale)("trash.failed") });
}

/** Resolves with nothing if it could not be done, and the user has then been told why. */
export async function deleteThing(
  kind: KindName,
  key: IDBValidKey,
  name: string,
): Promise<Deleted | undefined> {
  try {
    return await moveToTrash(kind, key, name);
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") {
      const run = (): unknown => eraseAtOnce(kind, key).catch(reportTrashFault);
      toast({
        say: (locale) => text(locale)("trash.full", { name }),
        action: { say: (locale) => text(locale)("trash.erase"), run },
      });
    } else reportTrashFault();
    return undefined;
  }
}

export async function deleteWithUndo(
  kind: KindName,
  key: IDBValidKey,
  name: string,
): Promise<void> {
  const deleted = await deleteThing(kind, key, name);
  if (!deleted) return;
  const run = (): unknown => bringBack(deleted).catch(reportTrashFault);
  toast({
    say: (locale) => text(locale)("trash.deleted", { name }),
    action: { say: (locale) => text(locale)("trash.undo"), run },
  });
}
