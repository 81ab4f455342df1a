/** Bringing games into the library. It goes on while the user is in another view. */
import { signal } from "@preact/signals";
import { ReaderFailed, readFiles } from "../../../core/files/client.ts";
import type { Failure } from "../../../core/files/protocol.ts";
import { go } from "../navigation.ts";
import { addBlock, type Collection, changeCollection } from "../storage/collections.ts";
import { newId } from "../storage/store.ts";
import { refreshCatalogue } from "./catalogue.ts";
import { ALL, addressOfShelf } from "./query.ts";

/** The explorer holds every position of every game in memory. */
export const MOST_GAMES = 500_000;
const MOST_TROUBLES = 200;

/** Files, or the links that a backup holds. */
type Source = File[] | { links: string[] };
type Trouble = { file: string; failure: Failure };

export interface Import {
  /** The collection's, which exists once a game has been added. */
  id: string;
  name: string;
  state: "reading" | "done" | "stopped" | "refused" | "full" | "crashed";
  /** From 0 to 1. */
  progress: number;
  added: number;
  known: number;
  failed: number;
  /** The first of those that failed. */
  troubles: Trouble[];
}

/** The import that is under way, or the last one until the user closes its report. */
export const latestImport = signal<Import | undefined>(undefined);

let stopper = new AbortController();
let queue: Promise<unknown> = Promise.resolve();

/** Stops the import that is under way, and those that wait for it. */
export function stopImport(): void {
  stopper.abort();
  stopper = new AbortController();
}

/** Imports take turns, in all tabs, so that each knows the games that the last one brought. */
export function importGames(name: string, source: Source): Promise<Import> {
  const { signal } = stopper;
  const run = (): Promise<Import> => runImport(name, source, signal);
  const done = queue.then(() => navigator.locks?.request("hive.import", run) ?? run());
  queue = done.catch(() => {});
  return done;
}

/** Shows the new collection, unless the user has gone elsewhere meanwhile. */
export async function importFilesAsCollection(files: File[]): Promise<void> {
  const address = location.hash;
  const { id, added } = await importGames(nameOfFiles(files), files);
  if (added > 0 && location.hash === address) go(addressOfShelf(id));
}

/** A file's name without its ending, and the number of others. */
function nameOfFiles([first, ...others]: File[]): string {
  const name = first?.name.replace(/(\.(pgn|sgf|txt|json|zip|gz))+$/i, "") ?? "";
  const today = new Date().toISOString().slice(0, 10);
  return (name || today) + (others.length > 0 ? ` +${others.length}` : "");
}

function fileOfLinks(links: string[]): File {
  return new File([links.map((link) => `#/review?g=${link}\n`).join("")], "");
}

async function runImport(name: string, source: Source, signal: AbortSignal): Promise<Import> {
  const counts = { progress: 0, added: 0, known: 0, failed: 0 };
  let report: Import = { id: newId(), name, state: "reading", troubles: [], ...counts };
  const note = (changes: Partial<Import>): void => {
    report = { ...report, ...changes };
    latestImport.value = report;
  };
  note({});

  const read = async (): Promise<Import["state"]> => {
    const catalogue = await refreshCatalogue().catch(() => undefined);
    const all = catalogue?.shelf(ALL);
    if (!catalogue || !all) return "crashed";
    // The same file again goes on where it was stopped.
    const earlier = catalogue.shelves.find(
      ({ collection }) => collection?.partial && collection.name === name,
    );
    note({ id: earlier?.id ?? report.id });
    const blank: Collection = { id: report.id, name, created: Date.now(), blocks: [] };
    const fingerprints = catalogue.index.fingerprints(Uint32Array.from(all.blocks));
    const files = "links" in source ? [fileOfLinks(source.links)] : source;
    for await (const batch of readFiles({ files, want: "blocks", fingerprints }, signal)) {
      const { block, known, progress } = batch;
      const troubles = batch.found.filter((found) => "failure" in found);
      if (!block) continue;
      if (all.count + report.added + block.count > MOST_GAMES) return "full";
      if (block.count > 0) await addBlock(blank, block);
      note({
        progress,
        known,
        added: report.added + block.count,
        failed: report.failed + troubles.length,
        troubles: report.troubles.concat(troubles).slice(0, MOST_TROUBLES),
      });
      if (batch.done) return "done";
    }
    return "stopped";
  };
  const state = await read().catch((error) =>
    error instanceof ReaderFailed ? "crashed" : "refused",
  );
  await changeCollection(report.id, () => ({ partial: state !== "done" })).catch(() => {});
  await refreshCatalogue().catch(() => {});
  note({ state });
  return report;
}
