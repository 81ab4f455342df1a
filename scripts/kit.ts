// Writes the author's kit and the WordPress plugin to dist/kit/, from the element in dist/.
// Usage: tsx scripts/kit.ts
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { strToU8, type Zippable, zipSync } from "fflate";
import manifest from "../package.json" with { type: "json" };
import { samplePage } from "../web/embed/sample.ts";
import { readTable } from "./messages/catalogue.ts";

const MOVES = String.raw`wS1;bG1 wS1-;wQ /wS1;bQ bG1/;wA1 \wS1;bA1 bG1\;wA1 bQ/;bA1 /wQ`;
const STYLE = `body { max-width: 46rem; margin: 0 auto; padding: 0 1rem; font: 17px/1.5 system-ui, sans-serif; }
figure { margin: 1rem 0; }
`;

/** The element's files. embed/ also has those of the package's other entries. */
function elementFiles(): Zippable {
  const others = readdirSync("dist/embed");
  const forPeople = others.filter((name) => /^(messages|licenses)\./.test(name));
  const paths = new Set(["hive-board.js", "hive-board.css", "embed.html"]);
  for (const path of paths) {
    const source = /\.(js|html)$/.test(path) ? readFileSync(`dist/${path}`, "utf8") : "";
    for (const name of others) if (source.includes(name)) paths.add(`embed/${name}`);
  }
  for (const name of forPeople) paths.add(`embed/${name}`);
  return Object.fromEntries([
    ...[...paths].map((path) => [path, readFileSync(`dist/${path}`)]),
    ...["LICENSE-MIT", "LICENSE-APACHE"].map((name) => [name, readFileSync(name)]),
  ]);
}

function writeZip(name: string, files: Zippable): void {
  // A fixed date, so that equal builds give equal files.
  writeFileSync(`dist/kit/${name}`, zipSync(files, { mtime: new Date(2026, 0) }));
}

const hive = elementFiles();
const board = `<hive-board mode="replay" moves="${MOVES}"></hive-board>`;
mkdirSync("dist/kit", { recursive: true });
writeZip("hive-kit.zip", {
  hive,
  "index.html": strToU8(
    samplePage({
      language: "en",
      title: "Hive",
      board,
      help: readTable("en", "publish")["kit.help"] ?? "",
    }),
  ),
  "sample.css": strToU8(STYLE),
  "icon.svg": readFileSync("web/site/shell/icon.svg"),
});
const plugin = readFileSync("web/embed/wordpress/hive-board.php", "utf8");
writeZip("hive-wordpress.zip", {
  "hive-board": { hive, "hive-board.php": strToU8(plugin.replace("VERSION", manifest.version)) },
});
