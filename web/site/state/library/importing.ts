/** Bringing games into the library. It goes on while the user is in another view. */
import { signal } from "@preact/signals";
import { go } from "../navigation.ts";
import { countBlocks } from "../storage/blocks.ts";
import {
  blankCollection,
  type Collection,
  changeCollection,
  readCollections,
} from "../storage/collections.ts";
import { eraseAtOnce } from "../storage/trash.ts";
import { nameOfFiles, signatureOf } from "./files.ts";
import { fill, loadReader, MOST_GAMES, stateAfter } from "./filling.ts";
import { loadList } from "./lists.ts";
import type { Source } from "./new-blocks.ts";
import { ALL, addressOfList } from "./query.ts";
import { blankReport, type ImportReport } from "./report.ts";

/** The import that is under way, or the last one until the user closes its report. */
export const latestImport = signal<ImportReport | undefined>(undefined);

let stopper = new AbortController();
let queue: Promise<unknown> = Promise.resolve();

/** Stops the import that is under way, and those that wait for it. */
export function stopImport(): void {
  stopper.abort();
  stopper = new AbortController();
}

/** Creates a collection, or adds what it lacks to the one with its id. */
export function importInto(
  named: Pick<Collection, "id" | "name" | "created">,
  source: Source,
): Promise<ImportReport> {
  return inTurn({ ...blankCollection(named.name), ...named }, source);
}

/** The same files again go to the collection that they made, whatever either is now called. */
export async function importFilesAsCollection(files: File[]): Promise<ImportReport> {
  const address = location.hash;
  const collection = { ...blankCollection(nameOfFiles(files)), files: await signatureOf(files) };
  const report = await inTurn(collection, { files });
  // Unless the user has gone elsewhere meanwhile.
  if (report.read > 0 && location.hash === address) go(addressOfList(report.collection.id));
  return report;
}

/** Imports take turns, in all tabs, so that two never write to one collection. */
function inTurn(blank: Collection, source: Source): Promise<ImportReport> {
  const { signal } = stopper;
  const run = async (): Promise<ImportReport> => {
    latestImport.value = blankReport(blank);
    const report = await runImport(blank, source, signal).catch((error: unknown) => ({
      ...(latestImport.peek() ?? blankReport(blank)),
      state: stateAfter(error),
    }));
    latestImport.value = report;
    return report;
  };
  const done = queue.then(() => navigator.locks?.request("hive.import", run) ?? run());
  queue = done.catch(() => {});
  return done;
}

async function runImport(
  blank: Collection,
  source: Source,
  signal: AbortSignal,
): Promise<ImportReport> {
  await loadReader();
  const all = await readCollections();
  const isSame = ({ id, files }: Collection): boolean =>
    id === blank.id || (!!files && files === blank.files);
  const collection = all.find(isSame) ?? blank;
  const room = all.reduce((left, { count }) => left - count, MOST_GAMES);
  const hear = (report: ImportReport): void => {
    latestImport.value = report;
  };
  const before = await countOf(ALL);
  const hasBlocks = async (): Promise<boolean> => (await countBlocks(collection.id)) > 0;
  // It lies in the trash with its games, so the files may have none to add.
  if (collection === blank && (await hasBlocks()))
    await changeCollection(blank.id, { unfinished: true }, blank);
  const report = await fill({ collection, source, room, signal, hear });
  hear({ ...report, state: "reading" });
  const count = await countOf(collection.id);
  // Storage may have taken the collection, and refused its first block.
  if (collection === blank && !(await hasBlocks())) await eraseAtOnce("collections", collection.id);
  else
    await changeCollection(
      collection.id,
      report.state === "done" ? { count, unfinished: false } : { count },
    );
  return { ...report, added: Math.max(0, (await countOf(ALL)) - before) };
}

async function countOf(list: string): Promise<number> {
  return (await loadList(list))?.total ?? 0;
}
