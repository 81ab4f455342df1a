/**
 * The catalogue at run time. scripts/messages compiles each English file of web/messages to a
 * section in `compiled/`, which comes with the code that uses it. Other languages are downloads.
 */
import type { CompiledMessage } from "icu-minify/format";
import { download, once } from "../download.ts";
import { LANGUAGES, type Language } from "./compiled/languages.ts";
import { fill, formatters, type Given, type NAMES } from "./format.ts";
import { pickAmong } from "./pick.ts";

export { LANGUAGES, type Language };

export type Messages = Readonly<Record<string, CompiledMessage>>;

export interface Locale {
  language: Language;
  /** A host's own wording, which may be in a language that we lack. */
  overrides?: { language: string; messages: Messages };
}

/** Words that are chosen when they are shown, in the form that the sentence round them asks for. */
export type Phrase = (locale: Locale, form?: string) => string;

/** For each key, the names of its values. A number's name begins with `#`. */
type Slots = Record<string, string>;

export interface Section<Keys extends Slots = Slots> {
  english: Readonly<Record<keyof Keys, CompiledMessage>>;
  translated(language: Language, key: string): CompiledMessage | undefined;
  /** It only carries the type. */
  slots?: Keys;
}

/** Where keys share one call, a name that this key does not use is given as "". */
type ValueOf<Name> = Name extends `#${string}`
  ? number
  : Name extends (typeof NAMES)[number]
    ? Phrase | ""
    : Phrase | string | number;

type Values<Names extends string> = [Names] extends [never]
  ? []
  : [values: { [Name in Names as Name extends `#${infer Bare}` ? Bare : Name]: ValueOf<Name> }];

type Translator<Keys extends Slots> = <Key extends keyof Keys & string>(
  key: Key,
  ...values: Values<Keys[Key]>
) => string;

export type Translate<Text extends { slots?: Slots }> = Translator<NonNullable<Text["slots"]>>;

/** Some sections that are downloaded together: their file's address in each language. */
export type Part = Partial<Record<Language, string>>;

const inUse: { english: Messages; part: Part }[] = [];
/** By their addresses. */
const loaders = new Map<string, () => Promise<void>>();
const files = new Map<string | undefined, Record<string, Messages>>();

/** Fires `add` when newly loaded code brings a section, whose translation may not be here yet. */
export const sections = new EventTarget();

export function section<Keys extends Slots>(
  name: string,
  part: Part,
  english: Record<keyof Keys, CompiledMessage>,
): Section<Keys> {
  inUse.push({ english, part });
  sections.dispatchEvent(new Event("add"));
  return { english, translated: (language, key) => files.get(part[language])?.[name]?.[key] };
}

export function joined<A extends Slots, B extends Slots>(
  a: Section<A>,
  b: Section<B>,
): Section<A & B> {
  return {
    english: { ...a.english, ...b.english } as Section<A & B>["english"],
    translated: (language, key) => a.translated(language, key) ?? b.translated(language, key),
  };
}

/** A message in English, if a section in use has that key. */
export function originalOf(key: string): CompiledMessage | undefined {
  return inUse.find(({ english }) => Object.hasOwn(english, key))?.english[key];
}

/** Whether every section in use can be said in a language. Until then some are said in English. */
export function hasLanguage(language: Language): boolean {
  return inUse.every(({ part }) => !part[language] || files.has(part[language]));
}

export async function loadLanguage(language: Language): Promise<void> {
  await Promise.all(inUse.map(({ part }) => loadPart(part, language)));
}

export async function loadPart(part: Part, language: Language): Promise<void> {
  const url = part[language];
  if (!url) return;
  const load =
    loaders.get(url) ??
    once(async () => {
      files.set(url, JSON.parse(new TextDecoder().decode(await download(url))));
    });
  loaders.set(url, load);
  await load();
}

export function phrase<Keys extends Slots, Key extends keyof Keys & string>(
  text: Section<Keys>,
  key: Key,
  ...[values]: Values<Keys[Key]>
): Phrase {
  return (locale, form = "") => {
    const { overrides } = locale;
    const reworded = overrides?.messages[key];
    const own = reworded ?? text.translated(locale.language, key);
    const message = own ?? text.english[key];
    if (typeof message === "string") return message;
    // A sentence that falls back to English has English names in it too.
    const spoken: Locale = own ? locale : { ...locale, language: "en" };
    const given = Object.entries(values ?? {}).map(([name, value]) => [
      name,
      typeof value === "function" ? (inner?: string) => value(spoken, inner) : value,
    ]);
    const { language } = (reworded && overrides) || spoken;
    return fill(message, language, { ...Object.fromEntries(given), form } as Given);
  };
}

export function translator<Keys extends Slots>(
  text: Section<Keys>,
  locale: Locale,
): Translator<Keys> {
  return (key, ...values) => phrase(text, key, ...values)(locale);
}

/** The first of some language tags that we speak, or English. */
export function pickLanguage(tags: readonly string[]): Language {
  return pickAmong(LANGUAGES, tags) ?? "en";
}

/** Such as "Mosquito, Ladybug". Each item takes the form that is asked of the list. */
export function listOf(items: readonly (Phrase | string)[]): Phrase {
  return (locale, form) =>
    formatters
      .getListFormat(locale.language, { style: "narrow" })
      .format(items.map((item) => (typeof item === "string" ? item : item(locale, form))));
}

/** The space after a sentence. A Chinese or Japanese full stop has its own. */
export function spaceAfter(sentence: string): string {
  return /[。！？]$/.test(sentence) ? "" : " ";
}

/** Passes over those that are absent. */
export function joinSentences(sentences: readonly (string | false | undefined)[]): string {
  return sentences.reduce<string>(
    (text, next) => (text && next ? text + spaceAfter(text) + next : text || next || ""),
    "",
  );
}

export function sayNumber(
  value: number,
  { language }: Locale,
  options?: Intl.NumberFormatOptions,
): string {
  return formatters.getNumberFormat(language, options).format(value);
}

/** Takes a number from 0 to 100. */
export function sayPercent(percent: number, locale: Locale): string {
  return sayNumber(percent / 100, locale, { style: "percent" });
}
