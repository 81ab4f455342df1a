/** Why a record or a position did not open, in the user's language. Not needed for a first move. */
import { causesText as causeText } from "../i18n/compiled/causes.ts";
import { type Locale, listOf, translator } from "../i18n/text.ts";
import { named } from "./named.ts";
import type { LinkError, Note, PositionError, Problem, RecordError, WriteError } from "./types.ts";
import { Words } from "./words.ts";

export function sayRecordError(error: RecordError, locale: Locale): string {
  const t = translator(causeText, locale);
  switch (error.error) {
    case "move": {
      const { ply, text } = error;
      const cause = new Words(locale).misreading(error.cause, text, ply % 2 ? "white" : "black");
      return t("record.move", { ply, text, cause });
    }
    case "damaged":
      return t("record.damaged", { ply: error.ply, flaw: t(`flaw.${error.flaw}`) });
    case "tooLarge":
      return t(`limit.${error.limit}`, { most: error.most });
    case "tag":
      return t("record.tag", error);
    case "setup":
      return t("record.setup", error);
    case "document":
      return t("record.document", error);
    case "severalNotations":
      return t("record.severalNotations", { notations: listOf(error.notations) });
    case "link":
      return sayLinkError(error.cause, locale);
    default:
      return t(`record.${error.error}`);
  }
}

export function sayLinkError(error: LinkError, locale: Locale): string {
  return translator(causeText, locale)(`link.${error}`);
}

export function sayWriteError(error: WriteError, locale: Locale): string {
  return translator(causeText, locale)(`write.${error}`);
}

export function sayNote(note: Note, locale: Locale): string {
  return translator(causeText, locale)(`note.${note}`);
}

export function sayPositionError(error: PositionError, locale: Locale): string {
  if (error.error === "invalid") return sayProblem(error.cause, locale);
  const t = translator(causeText, locale);
  const { at, found, fault } = error.cause;
  return t("position.unreadable", { at, found, fault: t(`position.${fault}`) });
}

export function sayProblem(problem: Problem, locale: Locale): string {
  return translator(causeText, locale)(`problem.${problem.problem}`, {
    color: "color" in problem ? named.color(problem.color) : "",
    bug: "bug" in problem ? named.bug(problem.bug) : "",
    piece: "piece" in problem ? problem.piece : "",
  });
}
