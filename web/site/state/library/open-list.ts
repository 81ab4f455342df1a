/** Opening files with several games as a list in Review, and keeping that list in the library. */
import { closeDialog } from "../dialog.ts";
import { go } from "../navigation.ts";
import {
  blankCollection,
  changeCollection,
  eraseTemporary,
  readCollections,
} from "../storage/collections.ts";
import { nameOfFiles, signatureOf } from "./files.ts";
import { fill, MOST_GAMES } from "./filling.ts";
import { loadList } from "./lists.ts";
import { isHeld } from "./loaded-blocks.ts";
import { openedFiles } from "./opened.ts";
import { addressOfList, changeQuery, clearQuery, OPENED, queryOf } from "./query.ts";
import { blankReport, type ImportReport } from "./report.ts";

let stopper = new AbortController();

export function stopListing(): void {
  stopper.abort();
}

/** The list grows while the files are read. It replaces this tab's last. */
export async function openAsList(files: File[]): Promise<void> {
  stopListing();
  stopper = new AbortController();
  const { signal } = stopper;
  const signature = await signatureOf(files);
  const collection = { ...blankCollection(nameOfFiles(files)), files: signature, temporary: true };
  eraseTemporary(openedFiles.peek()?.collection.id).catch(() => {});

  clearQuery(OPENED);
  openedFiles.value = blankReport(collection);
  closeDialog();
  go(addressOfList(OPENED));
  const hear = (report: ImportReport): void => {
    if (openedFiles.peek()?.collection.id === collection.id) openedFiles.value = report;
  };
  hear(await fill({ collection, source: { files }, room: MOST_GAMES, signal, hear }));
}

/** Makes the list a collection of the library, with its filter, and shows it there. */
export async function keepOpenedList(): Promise<void> {
  const report = openedFiles.peek();
  if (!report?.read || report.state === "reading") return;
  const { id, files } = report.collection;
  if (isHeld(id)) throw new DOMException("Storage has refused its games", "QuotaExceededError");
  const twin = (await readCollections()).find(
    (each) => !each.unfinished && files && each.files === files,
  );
  if (!twin) {
    const count = (await loadList(OPENED))?.total ?? 0;
    await changeCollection(id, { temporary: false, unfinished: report.state !== "done", count });
  }
  changeQuery(twin?.id ?? id, queryOf(OPENED).filter);
  go(addressOfList(twin?.id ?? id));
  openedFiles.value = undefined;
  await eraseTemporary(id);
}
