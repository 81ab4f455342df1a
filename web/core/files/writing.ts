/** What the later-loaded files module writes: Boardspace SGF, and pictures. */
import { Picture, sgf } from "../../generated/files.js";
import type { Session } from "../game/session.ts";
import { caught, type Exported, type Result, type WriteError } from "../game/types.ts";

export function writeSgf(session: Session): Result<Exported, WriteError> {
  return caught(() => ({ text: sgf(session.link()), notes: [] }));
}

export function writeGameString(session: Session): Result<Exported, WriteError> {
  return caught(() => session.handle.write("uhp"));
}

export interface Look {
  /** The ID of the notation that names the cells. */
  grid: string | undefined;
  flat: boolean;
  carbon: boolean;
  dots: boolean;
}

/** The position at the cursor, as `hive diagram` draws it. */
export function writeSvg(session: Session, { grid, flat, carbon, dots }: Look): string {
  return Picture.ofLink(session.link(), grid).svg(flat, carbon, dots);
}

/** The tiles of a position's text, which must be readable but need not make a position. */
export function writeTilesSvg(text: string, { grid, flat, carbon, dots }: Look): string {
  return Picture.ofTiles(text, grid).svg(flat, carbon, dots);
}
