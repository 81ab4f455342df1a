import en from "../core/i18n/en/embed.ts";
import { firstSection, type Translate, translator } from "../core/i18n/text.ts";
import { BadOption } from "../core/public/source.ts";

export const embedText = firstSection(en);

export type EmbedText = Translate<typeof en>;

export function badAttribute(attribute: string, say: (t: EmbedText) => string): BadOption {
  return new BadOption(attribute, (locale) => say(translator(embedText, locale)));
}
