// Writes the service worker into a finished build, with the list of that build's files.
// Usage: tsx scripts/service-worker.ts [FOLDER]
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { BUILD_TARGET } from "./browsers/targets.ts";
import { languages } from "./messages/catalogue.ts";

const NAME = "service-worker.js";
/** What is there for other sites and for search engines. The page has its own copy of all that it needs. */
const PACKAGE = /^(hive-|embed[./]|types\/|kit\/|learn\/|preview\.)/;
/** A host may replace the list of relays, and only those who play online need its code. */
const ONLINE = /^(relays\.json$|assets\/online-)/;
const folder = process.argv[2] ?? "dist";

function hash(content: Buffer | string): string {
  return createHash("sha256").update(content).digest("base64");
}

const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path !== NAME && !PACKAGE.test(path) && !ONLINE.test(path))
  .filter((path) => statSync(join(folder, path)).isFile())
  .sort();
const files = Object.fromEntries(
  paths.map((path) => [path, `sha256-${hash(readFileSync(join(folder, path)))}`]),
);
const entry = /<script[^>]* src="([^"]+)"/.exec(
  readFileSync(join(folder, "index.html"), "utf8"),
)?.[1];
if (!entry) throw new Error(`${folder}/index.html names no script`);

await build({
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  define: {
    RELEASE: JSON.stringify({
      id: hash(JSON.stringify(files)),
      files,
      entry,
      languages: languages(),
    }),
  },
  build: {
    target: BUILD_TARGET,
    outDir: folder,
    emptyOutDir: false,
    lib: {
      entry: "web/site/state/offline/worker.ts",
      formats: ["iife"],
      name: "worker",
      fileName: () => NAME,
    },
  },
});
