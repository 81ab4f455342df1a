/** Puts the messages of page.json into the files that a browser reads before any script. */
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { escapeHtml } from "../../web/embed/html.ts";
import { languages, nameOf, readTable } from "./catalogue.ts";

/** One message, in each language that has it. English is the first. */
export function inEachLanguage(key: string): Record<string, string> {
  const texts = languages().map((language) => [language, readTable(language, "page")[key]]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

/** Fills `%page.key%` with the English, and `%page.rules%` with a link for each language. */
export const wordPage: Plugin = {
  name: "word-page",
  transformIndexHtml: {
    order: "pre",
    handler(html) {
      const links = languages().map(
        (tag) => `<a href="learn/${tag}/index.html" lang="${tag}">${nameOf(tag)}</a>`,
      );
      return html
        .replace("%page.rules%", links.join(" · "))
        .replace(/%(page\.\w+)%/g, (_, key) => escapeHtml(readTable("en", "page")[key] ?? key));
    },
  },
  generateBundle() {
    const fileName = "manifest.webmanifest";
    const { en: description, ...others } = inEachLanguage("page.description");
    const manifest = JSON.parse(readFileSync(`web/public/${fileName}`, "utf8"));
    const source = JSON.stringify({ ...manifest, description, description_localized: others });
    this.emitFile({ type: "asset", fileName, source });
  },
};

/** Fills the iframe's notice for readers without scripts, who may be of any language. */
export const wordFrame: Plugin = {
  name: "word-frame",
  generateBundle() {
    const lines = Object.entries(inEachLanguage("page.frameNeeds")).map(
      ([tag, text]) => `<p lang="${tag}">${escapeHtml(text)}</p>`,
    );
    const html = readFileSync("web/embed/static/embed.html", "utf8");
    const source = html.replace("%page.frameNeeds%", lines.join(""));
    this.emitFile({ type: "asset", fileName: "embed.html", source });
  },
};
