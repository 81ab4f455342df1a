import { reviewText } from "../../../core/i18n/compiled/review.ts";
import { type Locale, type Translate, translator } from "../../../core/i18n/text.ts";

export { reviewText };

/** A message that is put into words when it is shown, in the language of that moment. */
export type Say = (locale: Locale) => string;

export function saying(message: (t: Translate<typeof reviewText>, locale: Locale) => string): Say {
  return (locale) => message(translator(reviewText, locale), locale);
}
