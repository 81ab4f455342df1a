// Adds the element, its iframe form and the game API to the site in dist/, with their types.
// Usage: tsx scripts/package.ts
import { build, type Plugin } from "vite";
import { BUILD_TARGET } from "./browsers/targets.ts";
import { languages, readTable, sectionsOf } from "./messages/catalogue.ts";
import { wordFrame } from "./messages/page.ts";
import { preloadInFrame } from "./preload.ts";
import { run } from "./run.ts";

/** Each is built alone, so that it is one file, which no other imports. */
const ENTRIES = {
  "hive-board.js": "web/embed/standalone.ts",
  "hive-game.js": "web/api/index.ts",
  "hive-markdown.js": "web/embed/markdown/index.ts",
  "embed/iframe.js": "web/embed/iframe.ts",
  // The element again, with the judge of the exercises on Learn's plain pages.
  "learn/live.js": "web/site/views/learn/paper/live.ts",
};

/** Where an entry that bundles other people's code credits them. */
const LICENSES: Record<string, string> = {
  "hive-board.js": "embed/licenses.md",
  "hive-markdown.js": "embed/markdown-licenses.md",
};

/** Lists every message of a bundle, for hosts that want to reword one. */
const listMessages: Plugin = {
  name: "list-messages",
  generateBundle() {
    const ids = [...this.getModuleIds()];
    const used = sectionsOf("en").filter((name) =>
      ids.some((id) => id.endsWith(`/compiled/${name}.ts`)),
    );
    for (const language of languages()) {
      const tables = used.flatMap((name) => [readTable("en", name), readTable(language, name)]);
      const messages = Object.assign({}, ...tables);
      const source = `${JSON.stringify(messages, null, 2)}\n`;
      this.emitFile({ type: "asset", fileName: `embed/messages.${language}.json`, source });
    }
  },
};

/** What is imported later has no styles or imports of its own, so there is nothing to preload. */
const plainImports: Plugin = {
  name: "plain-imports",
  transform: (_, id) =>
    id.includes("vite/preload-helper") ? "export const __vitePreload = (load) => load();" : null,
};

/**
 * A browser reads this address as embed/FILE beside the script. Vite 7's dev server moves the script
 * away from that folder, and then looks the address up in the package, whose `exports` has it.
 */
function addressOf(file: string, { hostId }: { hostId: string }) {
  const runtime = `new URL("hive-board/../${file}", import.meta.url).href`;
  return hostId.includes("/") ? { relative: true } : { runtime };
}

for (const [name, input] of Object.entries(ENTRIES)) {
  const isElement = name === "hive-board.js";
  const licenses = LICENSES[name];
  await build({
    configFile: false,
    logLevel: "warn",
    base: "./",
    publicDir: isElement && "web/embed/static",
    plugins: isElement ? [plainImports, listMessages, wordFrame, preloadInFrame] : [plainImports],
    experimental: { renderBuiltUrl: addressOf },
    worker: { format: "es" },
    build: {
      target: BUILD_TARGET,
      emptyOutDir: false,
      assetsDir: "embed",
      assetsInlineLimit: 0,
      modulePreload: false,
      license: !!licenses && { fileName: licenses },
      rolldownOptions: {
        input,
        preserveEntrySignatures: "strict",
        output: { entryFileNames: name },
      },
    },
  });
}

run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "web/api/tsconfig.types.json"]);
