/** The links of a game between two friends. */
import * as game from "../../generated/game.js";
import { caught, type LinkError, type Result } from "./types.ts";

export {
  type Checked,
  type Envelope,
  type ReadLetter,
  writeLetter,
} from "../../generated/game.js";

export function readLetter(text: string): Result<game.ReadLetter, LinkError> {
  return caught(() => game.readLetter(text));
}

/** How a link that has been read fits a saved game, unless that is damaged. */
export function checkLetter(
  text: string,
  pgn: string,
  heard: game.Envelope,
): game.Checked | undefined {
  const checked = caught(() => game.checkLetter(text, pgn, heard));
  return checked.ok ? checked.value : undefined;
}
