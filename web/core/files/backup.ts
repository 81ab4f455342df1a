/** The backup's file. Rust knows its layout, and the page gives and takes the rows of its stores. */
import type { BackupFault, BackupWriter, FileKind } from "../../generated/files.js";
import { caught, type Result } from "../game/types.ts";
import { readFiles } from "./client.ts";
import { files, loadFiles } from "./load.ts";

export type { BackupFault, BackupWriter };

/** Enough for the tags of a first game. */
const HEAD_BYTES = 8192;

export interface Backup {
  /** By the name of their store. */
  rows: Map<string, unknown[]>;
  /** The stores that have lost rows. */
  damaged: string[];
  /** Where each collection's games are in the file, by its ID. */
  paths: Map<string, string>;
}

export async function kindOfFile(file: Blob): Promise<FileKind> {
  await loadFiles();
  // The reader says why a file cannot be read.
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return files().kindOfFile(new Uint8Array(head));
}

export async function newBackupWriter(): Promise<BackupWriter> {
  await loadFiles();
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()] as const;
  return new (files().BackupWriter)(...day, now.getHours(), now.getMinutes());
}

/** All of a backup but the games of its collections. */
export async function readBackup(file: File): Promise<Result<Backup, BackupFault>> {
  if ((await kindOfFile(file)) === "oldBackup") {
    const text = await file.text();
    return caught(() => {
      const stores = files().readOldBackup(text);
      return {
        rows: new Map(stores.map(([store, json]) => [store, rowsIn(json)])),
        damaged: [],
        paths: new Map(),
      };
    });
  }
  const { data, contents } = files().backupPaths();
  const texts = new Map<string, string>();
  for await (const batch of readFiles({ files: [file], want: "texts", within: data })) {
    for (const { file: path, text } of batch.texts) texts.set(path, (texts.get(path) ?? "") + text);
  }
  const rows = new Map<string, unknown[]>();
  for (const [path, text] of texts) {
    const store = files().storeOfPath(path);
    if (store) rows.set(store, (rows.get(store) ?? []).concat(rowsIn(text)));
  }
  return caught(() => {
    const { stores, collections } = files().readBackupContents(texts.get(contents) ?? "");
    const short = stores.filter(([store, count]) => (rows.get(store)?.length ?? 0) < count);
    return { rows, damaged: short.map(([store]) => store), paths: new Map(collections) };
  });
}

/** None if they cannot be read, which their count then shows. */
function rowsIn(json: string): unknown[] {
  try {
    return [JSON.parse(json)].flat();
  } catch {
    return [];
  }
}
