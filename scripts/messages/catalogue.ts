/** Reads web/messages, where each folder is a language and each JSON file a section. */
import { existsSync, readdirSync, readFileSync } from "node:fs";

export const CATALOGUE = "web/messages";

/** ICU messages by their keys. */
export type Table = Record<string, string>;

/** English is the first. */
export function languages(): string[] {
  const folders = readdirSync(CATALOGUE, { withFileTypes: true }).filter((it) => it.isDirectory());
  const names = folders.map(({ name }) => name).sort();
  return ["en", ...names.filter((name) => name !== "en")];
}

export function sectionsOf(language: string): string[] {
  return readdirSync(`${CATALOGUE}/${language}`)
    .filter((name) => name.endsWith(".json"))
    .map((name) => name.slice(0, -".json".length))
    .sort();
}

/** Translation tools write an untranslated message as "", so those are left out. */
export function readTable(language: string, section: string): Table {
  const path = `${CATALOGUE}/${language}/${section}.json`;
  if (!existsSync(path)) return {};
  try {
    const entries = Object.entries(JSON.parse(new TextDecoder().decode(readFileSync(path))));
    const [key] = entries.find(([, text]) => typeof text !== "string") ?? [];
    if (key) throw new Error(`the value of "${key}" is not a string`);
    return Object.fromEntries(entries.filter(([, text]) => text !== "")) as Table;
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
}

/** A language's name in itself, as a menu lists it. */
export function nameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}
