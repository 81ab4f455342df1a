import { readTable, sectionsOf } from "../../scripts/messages/catalogue.ts";

/** Finds a label by its English, whichever of the keys with that text it has. */
export function labelsIn(language) {
  const pairs = sectionsOf("en").flatMap((section) => {
    const own = readTable(language, section);
    return Object.entries(readTable("en", section)).map(([key, text]) => [text, own[key] ?? text]);
  });
  return (english) => {
    const texts = pairs.filter(([text]) => text === english).map(([, own]) => own);
    if (texts.length === 0) throw new Error(`No message is "${english}"`);
    const patterns = texts.map((text) =>
      text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s/g, "\\s"),
    );
    return new RegExp(`^(${patterns.join("|")})$`);
  };
}
