import { sayRecordError } from "../../game/causes.ts";
import { type Locale, translator } from "../../i18n/text.ts";
import { reviewText } from "../text.ts";
import type { Failure } from "./protocol.ts";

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
