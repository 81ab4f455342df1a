/**
 * Writes web/core/i18n/compiled: a typed module for each English section, and each other language
 * as a few files of JSON. A translation with a fault is left out, so that the English shows.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { CompiledMessage } from "icu-minify/format";
import type { Plugin } from "vite";
import { valuesOf } from "../../web/core/i18n/slots.ts";
import { CATALOGUE, languages, nameOf } from "./catalogue.ts";
import { checkLanguage } from "./check.ts";

const COMPILED = "web/core/i18n/compiled";

/** The sections that are downloaded together. All others are in the part `views`. */
const PARTS: Record<string, string[]> = {
  // The page starts with `game` and `app`, and the element with `game` and `element`.
  game: ["game", "causes", "notation", "siege", "source"],
  app: ["app", "play", "computer-entry"],
  element: ["embed", "guide", "siege-counter"],
  // What a link to a review, a puzzle or a friend's game waits for.
  links: ["review", "coach", "puzzles", "by-link", "computer", "progress", "course-titles", "copy"],
  lessons: ["learn", "learn-chapters", "learn-tutorial", "course", "legends", "notations-view"],
};

function partOf(section: string): string {
  return Object.keys(PARTS).find((part) => PARTS[part]?.includes(section)) ?? "views";
}

function sectionModule(section: string, messages: Record<string, CompiledMessage>): string {
  const slots = Object.entries(messages).map(([key, message]) => {
    const names = [...valuesOf(message)].map(([name, counts]) => `"${counts ? "#" : ""}${name}"`);
    return `  ${JSON.stringify(key)}: ${names.join(" | ") || "never"};`;
  });
  const name = section.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return `import { section } from "../text.ts";
import { part } from "./${partOf(section)}.part.ts";

export const ${name}Text = section<{
${slots.join("\n")}
}>("${section}", part, ${JSON.stringify(messages)});
`;
}

function partModule(part: string, others: string[]): string {
  const urls = others.map(
    (language) => `  "${language}": new URL("./${language}.${part}.json", import.meta.url).href,`,
  );
  return `export const part = {\n${urls.join("\n")}\n};\n`;
}

function languagesModule(all: string[]): string {
  const names = Object.fromEntries(all.map((language) => [language, nameOf(language)]));
  return `export const LANGUAGES = ${JSON.stringify(all)} as const;
export type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_NAMES: Record<Language, string> = ${JSON.stringify(names)};
`;
}

export function compileCatalogue(): void {
  const english = checkLanguage("en");
  if (english.faults.length > 0) throw new Error(`${CATALOGUE}/en: ${english.faults.join("\n")}`);
  const others = languages().slice(1);
  const parts = [...Object.keys(PARTS), "views"];
  const files = new Map([["languages.ts", languagesModule(languages())]]);
  for (const [section, messages] of Object.entries(english.sound)) {
    files.set(`${section}.ts`, sectionModule(section, messages));
  }
  for (const part of parts) files.set(`${part}.part.ts`, partModule(part, others));
  for (const language of others) {
    const sections = Object.entries(checkLanguage(language).sound);
    for (const part of parts) {
      const own = sections.filter(([section]) => partOf(section) === part);
      // The language is in the file, since a bundler would give equal files one name.
      const content = JSON.stringify({ language, ...Object.fromEntries(own) });
      files.set(`${language}.${part}.json`, content);
    }
  }

  mkdirSync(COMPILED, { recursive: true });
  for (const name of readdirSync(COMPILED)) if (!files.has(name)) rmSync(`${COMPILED}/${name}`);
  for (const [name, content] of files) {
    const path = `${COMPILED}/${name}`;
    // The dev server reloads whatever is written.
    if (!existsSync(path) || readFileSync(path, "utf8") !== content) writeFileSync(path, content);
  }
}

/** Compiles before a build or a test, and again whenever a message is edited. */
export const compileMessages: Plugin = {
  name: "compile-messages",
  config: compileCatalogue,
  hotUpdate({ file }) {
    if (resolve(file).startsWith(resolve(CATALOGUE))) compileCatalogue();
  },
};
