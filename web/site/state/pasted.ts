/** What every paste box reads: a record in any format, a link of ours, or a position. */
import { readFirstGame } from "../../core/files/reader.ts";
import { sayRecordError } from "../../core/game/causes.ts";
import { mainLine } from "../../core/game/lines.ts";
import { openRecord } from "../../core/game/open.ts";
import { presets, Session } from "../../core/game/session.ts";
import type { Report } from "../../core/game/types.ts";
import type { Locale } from "../../core/i18n/text.ts";
import { openPlace } from "./pasted-place.ts";

export interface Pasted extends Partial<Report> {
  /** As far as it could be read. Its cursor is where a link put it, or else at the end. */
  session: Session;
  /** Why reading stopped early. */
  failure?: (locale: Locale) => string;
  /** Another game follows this one. */
  more?: boolean;
}

/** The first game of a text. Without a notation, detects it. The files module must have loaded. */
export function readPasted(text: string, notation?: string): Pasted {
  const blank = (): Session => Session.start(presets().classic);
  const place = openPlace(text);
  if (place)
    return place.ok ? { session: place.value } : { session: blank(), failure: place.error };
  const report = readFirstGame(text, notation);
  const session = openRecord(report.pgn) ?? blank();
  session.goTo(mainLine(session).at(-1));
  const { error } = report;
  return { ...report, session, failure: error && ((locale) => sayRecordError(error, locale)) };
}
