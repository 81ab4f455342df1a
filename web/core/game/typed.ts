/** Moves that are typed. */
import type { Locale } from "../i18n/text.ts";
import type { Picker } from "./picker.ts";
import type { Session } from "./session.ts";
import { type Attempt, caught, type ReadError, type Result, type Spelt } from "./types.ts";
import { Words } from "./words.ts";

const LONGEST_QUOTE = 30;

export function attemptOf({ piece, to }: Spelt): Attempt | undefined {
  return piece && to ? { piece, to } : undefined;
}

/** The legal move that a text names, in a notation or else in Standard. */
export function readMove(
  session: Session,
  text: string,
  notation: string,
): Result<Spelt, ReadError> {
  return caught(() => session.handle.read(text, notation));
}

export function completions(session: Session, notation: string): Spelt[] {
  return session.handle.completions(notation);
}

/** Plays a typed move, or says on the board why not. Returns whether the text is done with. */
export function playTyped(picker: Picker, text: string, notation: string): boolean {
  const { passed, turn } = picker.session.view.peek();
  // Someone who copies out a game types the passes that have already happened by themselves.
  if (passed && text.trim().toLowerCase() === "pass") return true;
  if (picker.turnedAway()) return false;
  const read = readMove(picker.session, text, notation);
  if (read.ok) {
    const move = attemptOf(read.value);
    return !!move && picker.attempt(move);
  }
  const { error } = read;
  if (error.error === "illegal") picker.refuse(error.refusal, error.attempt ?? {});
  else {
    const say = (locale: Locale): string => new Words(locale).misreading(error, quote(text), turn);
    picker.say({ tone: "refusal", say, to: turn });
  }
  return false;
}

function quote(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
