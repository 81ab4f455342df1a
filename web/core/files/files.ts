/** Every game in some files and archives. The files module must have loaded. */

import { fileLimits, GameReader, type RecordError } from "../../generated/files.js";
import { caught } from "../game/types.ts";
import type { Entry } from "./archive.ts";
import type { Failure, Found } from "./protocol.ts";

/** In an archive, a file with one of these endings is at fault if it holds no game. */
const GAME_FILE = /\.(sgf|pgn|json)$/i;
const NOT_A_GAME: Failure["error"][] = ["empty", "binary", "noGame"];

/** `progress` runs from 0 to 1. */
type Step = [found: Found, progress: number];

export async function* readFiles(files: File[]): AsyncGenerator<Step> {
  for (const [index, file] of files.entries()) {
    for (const [found, progress] of await readFile(file)) {
      yield [found, (index + progress) / files.length];
    }
  }
}

async function readFile(file: File): Promise<Iterable<Step>> {
  const { name } = file;
  const limits = fileLimits();
  if (file.size > limits.fileBytes) {
    return [failed(name, { error: "tooLarge", limit: "fileBytes", most: limits.fileBytes })];
  }
  // A dropped folder looks like a file until it is read.
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return [failed(name, { error: "unreadable" })];
  const bytes = new Uint8Array(buffer);
  if (!isZip(bytes)) return readGames(name, bytes);
  const { unpack } = await import("./archive.ts");
  return readArchive(name, unpack(bytes, limits));
}

function* readArchive(archive: string, entries: Iterable<Entry>): Generator<Step> {
  let foundAny = false;
  for (const { name, content, progress } of entries) {
    const file = name || archive;
    let steps: Iterable<Step>;
    if ("error" in content) steps = [failed(file, content)];
    else if (isZip(content)) steps = [failed(file, { error: "archiveNested" })];
    else steps = readGames(file, content);
    for (const [found] of steps) {
      const stray = "failure" in found && NOT_A_GAME.includes(found.failure.error);
      if (stray && !GAME_FILE.test(name)) continue;
      foundAny = true;
      yield [found, progress];
    }
  }
  if (!foundAny) yield failed(archive, { error: "archiveEmpty" });
}

function* readGames(file: string, bytes: Uint8Array): Generator<Step> {
  const opened = caught<GameReader, RecordError>(() => GameReader.open(bytes));
  if (!opened.ok) return yield failed(file, opened.error);
  const reader = opened.value;
  for (let game = reader.read(); game; game = reader.read()) {
    const found = game.error && game.plies === 0 ? { failure: game.error } : { game };
    yield [{ file, ...found }, reader.progress()];
  }
  reader.free();
}

function failed(file: string, failure: Failure): Step {
  return [{ file, failure }, 1];
}

function isZip([p, k, a, b]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && ((a === 3 && b === 4) || (a === 5 && b === 6));
}
