/**
 * Fills in a compiled ICU message. Beyond plain ICU, a name inside a tag takes that tag's form, and
 * each value has a gender and an ending to select on. web/messages/README.md explains them.
 */
import format, { type CompiledMessage, type FormatValues } from "icu-minify/format";

/** A name as it stands in one sentence: in its plain form, or in one that its language defines. */
export type Forms = (form?: string) => string;

export type Given = Readonly<Record<string, string | number | Forms | undefined>>;

/** The values that name something, and so must be able to change their form. */
export const NAMES = [
  "color",
  "other",
  "winner",
  "loser",
  "player",
  "bug",
  "bugs",
  "tile",
  "thrower",
  "by",
  "top",
  "under",
  "side",
  "sides",
  "where",
  "whereTo",
] as const;

/** Such as `bugGender`, which tells of the value `bug`. */
export const TRAIT = /^(\w+)(Gender|Ending)$/;

/** The tag that starts its content with a capital. */
export const CAPITAL = "cap";

/** Making one of Intl's formatters takes far longer than using it. */
function kept<Options, Formatter>(Make: new (language: string, options?: Options) => Formatter) {
  const made = new Map<string, Formatter>();
  return (language: Intl.LocalesArgument, options?: Options): Formatter => {
    const key = language + JSON.stringify(options);
    const formatter = made.get(key) ?? new Make(String(language), options);
    made.set(key, formatter);
    return formatter;
  };
}

export const formatters = {
  getDateTimeFormat: kept<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat),
  getListFormat: kept<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat),
  getNumberFormat: kept<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat),
  getPluralRules: kept<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules),
};

export function fill(message: CompiledMessage, language: string, given: Given): string {
  const read = (name: string, form?: string): string | number | undefined => {
    const value = given[name];
    return typeof value === "function" ? value(form) : value;
  };
  const tag = (form: string) => (content: string[]) => {
    const text = content.join("");
    if (form === CAPITAL) return text.replace(/^./u, (first) => first.toLocaleUpperCase(language));
    const name = Object.keys(given).find((each) => read(each) === text);
    return name ? read(name, form) : text;
  };
  const get = (_: object, name: string): unknown => {
    if (Object.hasOwn(given, name)) return read(name);
    const [, of = "", trait] = TRAIT.exec(name) ?? [];
    if (!trait) return tag(name);
    return trait === "Gender" ? read(of, "gender") : endingOf(String(read(of)));
  };
  // Each language names its own forms, so the tags cannot be listed.
  const values = new Proxy<FormatValues<string>>({}, { has: () => true, get });
  return String(format(message, language, values, { formatters }));
}

/** Digits, and letters, whose Korean names end in a consonant, and Hangul's final consonants. */
const CONSONANT = /[013678lmnr\u11a8-\u11c2]$/i;

/** Korean particles depend on how the word before them ends. */
function endingOf(word: string): "consonant" | "vowel" {
  return CONSONANT.test(word.normalize("NFD")) ? "consonant" : "vowel";
}
