/** The examples that the user docs show, for tests to run. */
import { readFileSync } from "node:fs";

/** The text of each fenced block of one language, in a page's order. */
export function examplesOf(page, language) {
  const blocks = readFileSync(page, "utf8").matchAll(/^(`{3,})(\w*)\n(.*?)^\1$/gms);
  return [...blocks].filter((block) => block[2] === language).map((block) => block[3]);
}

/** What a script says that it prints: the comment after each `console.log`. */
export function promisedBy(script) {
  return [...script.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
}
