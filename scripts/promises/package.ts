/** The package's entries and files, its message keys, and the IDs that links to puzzles hold. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { captures, listed } from "./surface.ts";

export type Entry = string | { types: string; default: string };

export function packageEntries(): [name: string, entry: Entry][] {
  const { name, exports } = JSON.parse(readFileSync("package.json", "utf8"));
  return Object.entries<Entry>(exports).map(([path, entry]) => [name + path.slice(1), entry]);
}

export const npmPackage = listed("released/package.txt", async () => [
  ...(await Promise.all(packageEntries().map(listEntry))).flat(),
  ...listFiles(),
  ...listMessages(),
  ...listPuzzles(),
]);

async function listEntry([name, entry]: [string, Entry]): Promise<string[]> {
  if (typeof entry === "string") return existsSync(entry) ? [`import ${name}`] : [];
  const exported = Object.keys(await import(pathToFileURL(entry.default).href));
  return [`import ${name}`, ...exported.map((item) => `import { ${item} } from ${name}`)];
}

/** Those that a host's page names. */
function listFiles(): string[] {
  const paths = [...readdirSync("dist"), ...readdirSync("dist/embed").map((f) => `embed/${f}`)];
  const named = paths.filter((path) => /^(hive-|embed\.html|embed\/messages\.)/.test(path));
  return named.map((path) => `file ${path}`);
}

/** A host's wording names a message by its key, and may use each of its values. */
function listMessages(): string[] {
  const messages = JSON.parse(readFileSync("dist/embed/messages.en.json", "utf8"));
  return Object.entries<string>(messages).flatMap(([key, text]) => [
    `message ${key}`,
    ...captures(text, /\{(\w+)/g).map((value) => `message ${key} {${value}}`),
  ]);
}

function listPuzzles(): string[] {
  return readdirSync("web", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("puzzles.json"))
    .flatMap((path) => captures(readFileSync(join("web", path), "utf8"), /"id": ?"(\w+)"/g))
    .map((id) => `puzzle ${id}`);
}
