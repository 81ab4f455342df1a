// Adds the element, its iframe form and the game API to the site in dist/, with their types.
// Usage: tsx scripts/package.ts
import { build } from "vite";
import { run } from "./run.ts";

/** Each is built alone, so that it is one file, which no other imports. */
const ENTRIES = {
  "hive-board.js": "web/embed/standalone.ts",
  "hive-game.js": "web/api/index.ts",
  "embed/iframe.js": "web/embed/iframe.ts",
};

for (const [name, input] of Object.entries(ENTRIES)) {
  const isElement = name === "hive-board.js";
  await build({
    configFile: false,
    logLevel: "warn",
    base: "./",
    publicDir: isElement && "web/embed/static",
    worker: { format: "es" },
    build: {
      target: "es2022",
      emptyOutDir: false,
      assetsDir: "embed",
      assetsInlineLimit: 0,
      modulePreload: false,
      license: isElement && { fileName: "embed/licenses.md" },
      rolldownOptions: {
        input,
        preserveEntrySignatures: "strict",
        output: { entryFileNames: name },
      },
    },
  });
}

run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "web/api/tsconfig.types.json"]);
