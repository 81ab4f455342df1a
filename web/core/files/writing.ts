/** What the later-loaded files module writes: Boardspace SGF, and pictures. */
import { type PictureLook, pictures, sgf } from "../../generated/files.js";
import type { Session } from "../game/session.ts";
import { caught, type Exported, type Result, type WriteError } from "../game/types.ts";

export function writeSgf(session: Session): Result<Exported, WriteError> {
  return caught(() => ({ text: sgf(session.link()), notes: [] }));
}

export function writeGameString(session: Session): Result<Exported, WriteError> {
  return caught(() => session.handle.write("uhp"));
}

export type Look = PictureLook;

/** The position at the cursor, as `hive diagram` draws it. */
export function writeSvg(session: Session, look: Look): string {
  return pictures({ link: session.link() }, look).join("");
}

/** Each position of the line that a link shows, between two plies, in one view of the table. */
export function writeFrames(link: string, from: number, to: number, look: Look): string[] {
  return pictures({ plies: { link, from, to } }, look);
}

/** The tiles of a position's text, which must be readable but need not make a position. */
export function writeTilesSvg(text: string, look: Look): string {
  return pictures({ tiles: text }, look).join("");
}
