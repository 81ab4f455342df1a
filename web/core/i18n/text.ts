/**
 * Messages are plain strings, so that a host page can override any of them.
 *
 * `{name}` is replaced by a value. `{name|a|b}` picks a form: `a` if the value is the number 1 or a
 * Korean word that ends in a consonant, and otherwise `b`.
 */

import type Korean from "./korean.ts";

export const LANGUAGES = ["en", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Locale {
  language: Language;
  overrides?: Readonly<Record<string, string>>;
}

const SLOT = /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g;

type Messages = Readonly<Record<string, string>>;

/** A table with exactly the keys of the English one. */
export type Translation<English> = Readonly<Record<keyof English, string>>;

/** One part of the message table. Each part is downloaded with the view that needs it. */
export interface Section<English extends Messages> {
  en: English;
  /** A first section has none until `loadLanguage` has fetched it. */
  readonly ko?: Translation<English>;
}

type Names<Message> = Message extends `${string}{${infer Slot}}${infer Rest}`
  ? (Slot extends `${infer Name}|${string}` ? Name : Slot) | Names<Rest>
  : never;

type Values<Message> = [Names<Message>] extends [never]
  ? []
  : [values: Record<Names<Message>, string | number>];

export type Translate<English extends Messages> = <Key extends keyof English & string>(
  key: Key,
  ...values: Values<English[Key]>
) => string;

const tables: Messages[] = [];

/** A message's English text, if a section that has been loaded has that key. */
export function originalOf(key: string): string | undefined {
  return tables.find((table) => Object.hasOwn(table, key))?.[key];
}

/** The names of the values that a message uses. */
export function slotsOf(message: string): string[] {
  return [...message.matchAll(SLOT)].map(([, name = ""]) => name);
}

export function section<const English extends Messages>(
  en: English,
  ko: NoInfer<Translation<English>>,
): Section<English> {
  tables.push(en);
  return { en, ko };
}

let korean: Messages | undefined;

/** A section of the first download. Its Korean is listed in `korean.ts`, or `tsc` fails. */
export function firstSection<const English extends Messages>(
  en: English & NoInfer<Record<Exclude<keyof English, keyof typeof Korean>, never>>,
): Section<English> {
  tables.push(en);
  return {
    en,
    get ko() {
      return korean as Translation<English> | undefined;
    },
  };
}

/** Whether every section can be said in a language. Until then some are said in English. */
export function hasLanguage(language: Language): boolean {
  return language === "en" || korean !== undefined;
}

export async function loadLanguage(language: Language): Promise<void> {
  if (!hasLanguage(language)) korean = (await import("./korean.ts")).default;
}

export function translator<English extends Messages>(
  messages: Section<English>,
  { language, overrides }: Locale,
): Translate<English> {
  return (key, ...[values]) =>
    fill(overrides?.[key] ?? (messages[language] ?? messages.en)[key], values ?? {});
}

/** The first of some language tags that we speak, or English. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) =>
    LANGUAGES.find((ours) => tag.toLowerCase().split("-")[0] === ours),
  );
  return spoken.find(Boolean) ?? "en";
}

function fill(message: string, values: Readonly<Record<string, string | number>>): string {
  return message.replace(SLOT, (slot, name: string, first?: string, second?: string) => {
    const value = values[name];
    if (value === undefined) return slot;
    if (first === undefined) return String(value);
    return takesFirstForm(value) ? first : (second ?? "");
  });
}

const FIRST_SYLLABLE = 0xac00;
const LAST_SYLLABLE = 0xd7a3;
const FINAL_CONSONANTS = 28;

function takesFirstForm(value: string | number): boolean {
  if (typeof value === "number") return value === 1;
  const code = value.charCodeAt(value.length - 1);
  if (code >= FIRST_SYLLABLE && code <= LAST_SYLLABLE) {
    return (code - FIRST_SYLLABLE) % FINAL_CONSONANTS !== 0;
  }
  // Digits and letters whose Korean names end in a consonant.
  return /[013678lmnr]$/i.test(value);
}
