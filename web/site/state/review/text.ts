import en from "../../../core/i18n/en/review.ts";
import ko from "../../../core/i18n/ko/review.ts";
import { type Locale, section, type Translate, translator } from "../../../core/i18n/text.ts";

export const reviewText = section(en, ko);

/** A message that is put into words when it is shown, in the language of that moment. */
export type Say = (locale: Locale) => string;

export function saying(message: (t: Translate<typeof en>, locale: Locale) => string): Say {
  return (locale) => message(translator(reviewText, locale), locale);
}
