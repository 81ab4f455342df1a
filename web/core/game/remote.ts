/** A game between two devices. Rust decides what each side's letter says, and what it does. */
import * as game from "../../generated/game.js";
import type { Session } from "./session.ts";
import { caught, type LinkError, type Result } from "./types.ts";

export {
  type Act,
  type Invitation,
  type News,
  newSide,
  nextRound,
  type Pending,
  type Proof,
  type ReadLetter,
  type RemoteSide,
  writeLink,
} from "../../generated/game.js";

export function readLetter(text: string): Result<game.ReadLetter, LinkError> {
  return caught(() => game.readLetter(text));
}

/** The fragment that sends a game. */
export function writeLetter(session: Session, side: game.RemoteSide): string {
  return session.handle.letter(side);
}

export function pendingOf(session: Session, side: game.RemoteSide): game.Pending {
  return session.handle.pending(side);
}

export function actOn(session: Session, side: game.RemoteSide, act: game.Act): game.RemoteSide {
  return shown(session, session.handle.act(side, act)).side;
}

/** The text must hold a letter. */
export function receiveOn(
  session: Session,
  side: game.RemoteSide,
  text: string,
  proof: game.Proof,
): { side: game.RemoteSide; news: game.News } {
  return shown(session, session.handle.receive(side, text, proof));
}

/** A new view would drop the tile in a player's hand, so there is one only if the record changed. */
function shown<Changed extends game.Changed>(session: Session, changed: Changed): Changed {
  if (changed.edited) session.publishEdit();
  return changed;
}
