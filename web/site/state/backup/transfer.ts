/** What Import and Export all do. They go on while the user is in another view. */
import { signal } from "@preact/signals";
import { type BackupFault, kindOfFile } from "../../../core/files/backup.ts";
import type { Failure } from "../../../core/files/protocol.ts";
import { importFilesAsCollection, stopImport } from "../library/importing.ts";
import { flush } from "../match/current.ts";
import { go } from "../navigation.ts";
import { importStudies, type StudyImport } from "../studies/file.ts";
import { addressOfStudy } from "../studies/study.ts";
import { writeBackup } from "./export.ts";
import type { Part, Task } from "./parts.ts";
import { type Restored, restoreBackup } from "./restore.ts";

export type Outcome =
  | { kind: "exported"; missing: Part[] }
  | { kind: "restored"; restored: Restored }
  | { kind: "refused"; name: string; fault: BackupFault }
  | { kind: "studies"; name: string; imports: StudyImport[]; failures: Failure[] };

type Activity = "exporting" | "restoring" | "reading";

/** What is under way. */
export const running = signal<{ kind: Activity; progress: number; stop(): void } | undefined>(
  undefined,
);
/** What the last files came to, until the user closes the report. */
export const outcomes = signal<Outcome[]>([]);

let latest: Promise<unknown> = Promise.resolve();

function report(outcome: Outcome): void {
  outcomes.value = [...outcomes.peek(), outcome];
}

async function run<Result>(
  kind: Activity,
  work: (task: Task) => Promise<Result>,
): Promise<Result | undefined> {
  // They take turns, as a file may be dropped while another is being restored.
  while (running.peek()) await latest.catch(() => {});
  const stopper = new AbortController();
  const stop = (): void => {
    stopper.abort();
    if (kind === "restoring") stopImport();
  };
  const hear = (exact: number): void => {
    const progress = Math.floor(100 * exact) / 100;
    if (progress !== running.peek()?.progress) running.value = { kind, progress, stop };
  };
  hear(0);
  try {
    const working = work({ signal: stopper.signal, hear });
    latest = working;
    return await working;
  } catch (error) {
    if (error !== stopper.signal.reason) throw error;
    return undefined;
  } finally {
    running.value = undefined;
  }
}

/** Resolves with nothing if it was stopped. */
export async function exportAll(): Promise<Blob | undefined> {
  outcomes.value = [];
  const written = await run("exporting", async (task) => {
    await flush();
    return writeBackup(task);
  });
  if (written?.missing.length) report({ kind: "exported", missing: written.missing });
  return written?.file;
}

/** Backups are restored, studies come back as studies, and all the other files make one collection. */
export async function importFiles(files: File[]): Promise<void> {
  const address = location.hash;
  outcomes.value = [];
  const others: File[] = [];
  for (const file of files) {
    const { name } = file;
    const kind = await kindOfFile(file);
    if (kind === "games") others.push(file);
    else if (kind === "study") {
      const read = await run("reading", (task) => importStudies(file, task));
      if (!read) continue;
      report({ kind: "studies", name, ...read });
      const study = read.imports[0]?.study;
      if (study && location.hash === address) go(addressOfStudy(study.id));
    } else {
      const restored = await run("restoring", (task) => restoreBackup(file, task));
      if (typeof restored === "string") report({ kind: "refused", name, fault: restored });
      else if (restored) report({ kind: "restored", restored });
    }
  }
  if (others.length > 0) await importFilesAsCollection(others);
}
