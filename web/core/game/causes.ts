/** Why a record or a position did not open, in the user's language. Not needed for a first move. */
import en from "../i18n/en/causes.ts";
import { firstSection, type Locale, translator } from "../i18n/text.ts";
import type { LinkError, Note, PositionError, Problem, RecordError, WriteError } from "./types.ts";
import { Words } from "./words.ts";

const causeText = firstSection(en);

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
      return t(`limit.${error.limit}`, { most: error.most.toLocaleString(locale.language) });
    case "tag":
      return t("record.tag", error);
    case "setup":
      return t("record.setup", error);
    case "document":
      return t("record.document", error);
    case "severalNotations":
      return t("record.severalNotations", { notations: error.notations.join(", ") });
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
  const words = new Words(locale);
  return translator(causeText, locale)(`problem.${problem.problem}`, {
    color: "color" in problem ? words.color(problem.color) : "",
    bug: "bug" in problem ? words.bug(problem.bug) : "",
    piece: "piece" in problem ? problem.piece : "",
  });
}
