/** Studies in the files module, which must have loaded. */
import type { FileChapter, Repertoire } from "../../generated/files.js";
import type { Color } from "../game/types.ts";
import { files } from "./load.ts";

export type { DrillLine, FileChapter, Repertoire } from "../../generated/files.js";

export function readChapter(link: string): FileChapter {
  return files().readChapter(link);
}

export function writeChapter(chapter: FileChapter): string {
  return files().writeChapter(chapter);
}

export function newRepertoire(side: Color): Repertoire {
  return new (files().Repertoire)(side);
}
