import type { Failure } from "../../../core/files/protocol.ts";
import { sayRecordError } from "../../../core/game/causes.ts";
import { type Locale, translator } from "../../../core/i18n/text.ts";
import { reviewText } from "./text.ts";

export function sayFailure(failure: Failure, locale: Locale): string {
  switch (failure.error) {
    case "archiveDamaged":
    case "archiveEmpty":
    case "archiveNested":
    case "unreadable":
      return translator(reviewText, locale)(`failure.${failure.error}`);
    default:
      return sayRecordError(failure, locale);
  }
}
