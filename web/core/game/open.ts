/** The ways to make a session from text. */
import { arrange, GameHandle } from "../../generated/game.js";
import { Session } from "./session.ts";
import {
  type Arrangement,
  caught,
  type PositionError,
  type Report,
  type Result,
  type Rules,
} from "./types.ts";

export { outline, unwrapLinks } from "../../generated/game.js";

/** Opens what `Session.pgn` wrote, unless it has been damaged. */
export function openRecord(pgn: string): Session | undefined {
  const opened = caught(() => GameHandle.fromPgn(pgn));
  return opened.ok ? new Session(opened.value) : undefined;
}

/** The same record and cursor. Its nodes may have other numbers. */
export function copyOf(session: Session): Session {
  return new Session(GameHandle.fromLink(session.link()));
}

/** Opens the first game of a text, as far as it can be read. Without a notation, detects it. */
export function openText(text: string, notation?: string): Report & { session: Session } {
  const [handle, report] = GameHandle.fromText(text, notation);
  return { ...report, session: new Session(handle) };
}

export function openPosition(text: string, rules: Rules): Result<Session, PositionError> {
  return caught(() => new Session(GameHandle.fromPosition(text, rules)));
}

/** Reads tiles that need not make a position, and lists their problems. */
export function readArrangement(text: string, rules: Rules): Result<Arrangement, PositionError> {
  return caught(() => arrange(text, rules));
}
