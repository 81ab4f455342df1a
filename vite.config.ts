import { defineConfig } from "vitest/config";
import manifest from "./package.json" with { type: "json" };
import { BUILD_TARGET } from "./scripts/browsers/targets.ts";
import { compileMessages } from "./scripts/messages/compile.ts";
import { wordPage } from "./scripts/messages/page.ts";
import { preloadByAddress } from "./scripts/preload.ts";

// Link previews need the picture's whole address. See docs/hosting.md.
process.env.VITE_SITE_URL ??= "./";
process.env.VITE_VERSION = manifest.version;

export default defineConfig({
  // Relative addresses let dist/ work under any sub-path.
  base: "./",
  plugins: [compileMessages, wordPage, preloadByAddress],
  appType: "mpa",
  publicDir: "web/public",
  build: { target: BUILD_TARGET, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
  server: { watch: { ignored: ["**/target/**"] } },
  // A thread for each file starts sooner than a process.
  test: { include: ["{web,scripts}/**/*.test.ts"], pool: "threads" },
});
