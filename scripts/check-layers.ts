// Fails if a file in web/ imports against the layers. Biome keeps storage and the URL in the site.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { type Import, layerFaults } from "./layers.ts";

const SOURCE = /\.(tsx?|css)$/;
const NOT_SOURCE = /^(generated|tests|bench)\/|\.test\.ts$/;
/** Any relative path to a file, so that types, lazy imports, styles and workers all count. */
const RELATIVE_PATH = /"(\.\.?\/[^"?]*\.(?:tsx?|js|json|css|wasm))["?]/g;
/** A session's wasm object, which would reach the bindings without importing them. */
const HANDLE = /\.handle\./;

const sources = readdirSync("web", { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => SOURCE.test(file) && !NOT_SOURCE.test(file));

const imports = sources.flatMap((from): Import[] => {
  const text = readFileSync(`web/${from}`, "utf8");
  const named = [...text.matchAll(RELATIVE_PATH)].map(([, path = ""]) =>
    posix.join(from, "..", path),
  );
  if (HANDLE.test(text)) named.push("generated/game.js");
  return named.map((to) => ({ from, to }));
});

const faults = layerFaults(imports);
for (const fault of faults) console.error(fault);
console.log(
  `${imports.length} imports in ${sources.length} files, ${faults.length} against the layers`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
