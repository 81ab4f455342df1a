/** The links of a game between two friends. The files module must have loaded. */
import * as files from "../../generated/files.js";
import { caught, type LinkError, type Result } from "../game/types.ts";

export {
  type Checked,
  type Envelope,
  type ReadLetter,
  writeLetter,
} from "../../generated/files.js";

export function readLetter(text: string): Result<files.ReadLetter, LinkError> {
  return caught(() => files.readLetter(text));
}

/** How a link that has been read fits a saved game, unless that is damaged. */
export function checkLetter(
  text: string,
  pgn: string,
  heard: files.Envelope,
): files.Checked | undefined {
  const checked = caught(() => files.checkLetter(text, pgn, heard));
  return checked.ok ? checked.value : undefined;
}
