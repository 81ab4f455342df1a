import { embedText } from "../core/i18n/compiled/embed.ts";
import { type Translate, translator } from "../core/i18n/text.ts";
import { BadOption } from "../core/public/source.ts";

export { embedText };

export type EmbedText = Translate<typeof embedText>;

export function badAttribute(attribute: string, say: (t: EmbedText) => string): BadOption {
  return new BadOption(attribute, (locale) => say(translator(embedText, locale)));
}
