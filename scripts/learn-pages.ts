// Writes Learn to dist/learn/ as plain pages, for search engines, link previews and paper.
// Usage: tsx scripts/learn-pages.ts
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type * as Pages from "../web/site/views/learn/paper/pages.tsx";
import { withWebModule } from "./web-module.ts";

const LEARN = "site/views/learn/paper";

const styles = ["pages.css", "paper.css"].map((name) =>
  readFileSync(`web/${LEARN}/${name}`, "utf8"),
);
const site = process.env.VITE_SITE_URL?.startsWith("http") ? process.env.VITE_SITE_URL : undefined;
const pages = await withWebModule(`${LEARN}/pages.tsx`, (module: typeof Pages) =>
  module.learnPages(site),
);
const files = { ...pages, "learn.css": styles.join("\n") };
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(`dist/learn/${name}`), { recursive: true });
  writeFileSync(`dist/learn/${name}`, content);
}
