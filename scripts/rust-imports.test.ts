import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

/** Each module of a folder, with the others that its files name after the folder's `prefix`. */
function importsIn(folder: string, root: string, prefix: string): Map<string, string[]> {
  const code = (file: string): string =>
    readFileSync(join(folder, file), "utf8").replace(/^\s*\/\/.*$/gm, "");
  const words = (text: string): string[] => text.match(/\w+/g) ?? [];
  const homes = new Map<string, string>();
  for (const [, name = "", items = ""] of code(root).matchAll(/(?:mod|use) (\w+)([^;]*);/g)) {
    for (const item of [name, ...words(items)]) homes.set(item, name);
  }
  const imports = new Map<string, string[]>();
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".rs") || file === root) continue;
    const [from = ""] = words(file);
    const paths = code(file).matchAll(new RegExp(`${prefix}::(\\w+|\\{[^}]*)`, "g"));
    const named = [...paths].flatMap(([, path = ""]) => words(path));
    // What the root itself defines has no home, and the root imports every module.
    const others = named.map((name) => homes.get(name) ?? root).filter((to) => to !== from);
    imports.set(from, [...(imports.get(from) ?? []), ...others]);
  }
  return imports.set(root, [...imports.keys()]);
}

test.each([
  ["crates/notation/src", "lib.rs", "crate"],
  ["crates/record/src/paste", "mod.rs", "(?:super|crate::paste)"],
])("the modules of %s import one way", (folder, root, prefix) => {
  const imports = importsIn(folder, root, prefix);
  const isInCircle = (start: string): boolean => {
    const reached = new Set(imports.get(start));
    for (const module of reached) for (const next of imports.get(module) ?? []) reached.add(next);
    return reached.has(start);
  };
  expect(imports.size).toBeGreaterThan(10);
  expect([...imports.keys()].filter(isInCircle)).toEqual([]);
});
