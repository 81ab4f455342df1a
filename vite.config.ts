import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let dist/ work under any sub-path.
  base: "./",
  appType: "mpa",
  publicDir: "web/public",
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
  server: { watch: { ignored: ["**/target/**"] } },
  test: { include: ["{web,scripts}/**/*.test.ts"] },
});
