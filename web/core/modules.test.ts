import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// Node 20 can crash if one does. wasm-bindgen keeps such references in a table that it exports.
test.each(["game", "files", "engine"])("no function of %s returns a reference", (name) => {
  const module = new WebAssembly.Module(readFileSync(`web/generated/${name}_bg.wasm`));
  const kinds = new Set(WebAssembly.Module.exports(module).map(({ kind }) => kind));
  expect(kinds).toContain("function");
  expect(kinds).not.toContain("table");
});
