import { BadOption } from "../game/source.ts";
import en from "../i18n/en/embed.ts";
import ko from "../i18n/ko/embed.ts";
import { section, type Translate, translator } from "../i18n/text.ts";

export const embedText = section(en, ko);

export type EmbedText = Translate<typeof en>;

export function badAttribute(attribute: string, say: (t: EmbedText) => string): BadOption {
  return new BadOption(attribute, (locale) => say(translator(embedText, locale)));
}
