/** Every game in some files and archives. The files module must have loaded. */

import { fileLimits, GameReader, isZipArchive, type RecordError } from "../../generated/files.js";
import { caught } from "../game/types.ts";
import type { Entry } from "./archive.ts";
import type { Failure, Found } from "./protocol.ts";

/** In an archive, a file with one of these endings is at fault if it holds no game. */
export const GAME_FILE = /\.(sgf|pgn|json)$/i;
export const NOT_A_GAME: Failure["error"][] = ["empty", "binary", "noGame", "document"];

/** `progress` runs from 0 to 1. */
type Step = [found: Found, progress: number];
type Steps = Iterable<Step> | AsyncIterable<Step>;

export async function* readFiles(files: File[]): AsyncGenerator<Step> {
  for (const [index, file] of files.entries()) {
    for await (const [found, progress] of await readFile(file)) {
      yield [found, (index + progress) / files.length];
    }
  }
}

async function readFile(file: File): Promise<Steps> {
  const { name } = file;
  const limits = fileLimits();
  if (file.size > limits.fileBytes) {
    return [failed(name, { error: "tooLarge", limit: "fileBytes", most: limits.fileBytes })];
  }
  // A dropped folder looks like a file until it is read.
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return [failed(name, { error: "unreadable" })];
  const bytes = new Uint8Array(buffer);
  if (!isArchive(bytes)) return readGames(name, bytes);
  const { gunzip, unpack } = await import("./archive.ts");
  if (!isGzip(bytes)) return readArchive(name, unpack(bytes, limits));
  return readUnpacked(name, gunzip(bytes, limits));
}

function readUnpacked(file: string, content: Entry["content"]): Steps {
  if ("error" in content) return [failed(file, content)];
  return isArchive(content) ? [failed(file, { error: "archiveNested" })] : readGames(file, content);
}

async function* readArchive(archive: string, entries: Iterable<Entry>): AsyncGenerator<Step> {
  let foundAny = false;
  for (const { name, content, progress } of entries) {
    for await (const [found] of readUnpacked(name || archive, content)) {
      const stray = "failure" in found && NOT_A_GAME.includes(found.failure.error);
      if (stray && !GAME_FILE.test(name)) continue;
      foundAny = true;
      yield [found, progress];
    }
  }
  if (!foundAny) yield failed(archive, { error: "archiveEmpty" });
}

async function* readGames(file: string, bytes: Uint8Array, isGuess = false): AsyncGenerator<Step> {
  const opened = caught<GameReader | undefined, RecordError>(() => GameReader.open(bytes));
  if (!opened.ok) return yield failed(file, opened.error);
  const reader = opened.value;
  if (!reader) {
    const recoded = await (await import("./charsets.ts")).recode(bytes);
    return yield* readGames(file, recoded.bytes, recoded.isGuess);
  }
  let game = reader.read();
  if (isGuess) game?.notes.push("encodingGuessed");
  for (; game; game = reader.read()) {
    const found = game.error && game.plies === 0 ? { failure: game.error } : { game };
    yield [{ file, ...found }, reader.progress()];
  }
  reader.free();
}

function failed(file: string, failure: Failure): Step {
  return [{ file, failure }, 1];
}

function isArchive(bytes: Uint8Array): boolean {
  return isGzip(bytes) || isZipArchive(bytes);
}

export function isGzip([first, second]: Uint8Array): boolean {
  return first === 0x1f && second === 0x8b;
}
