// The time from a first visit to a live board, on a slow phone's network, beside lichess's viewer.
// Usage: tsx web/bench/first-visit.ts FOLDER [ROUNDS] [LANGUAGE], where FOLDER is
// @lichess-org/pgn-viewer. With a language, each door is also timed for a reader of it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { CROWDED } from "../tests/games.ts";
import { open, run, site } from "./rig.ts";

const [peer, rounds = "7", language] = process.argv.slice(2);
assert(peer, "name the folder of the package @lichess-org/pgn-viewer");

const NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const LINKS = JSON.parse(readFileSync("web/tests/released/0.2/links.json", "utf8"));
const HEAD = `<!doctype html><meta name=viewport content="width=device-width"><link rel=icon href=data:,>`;
const CHESS = "e4 c5 Nf3 d6 e5 Nc6 exd6 Qxd6 Nc3 Nf6";

const FILES: Record<string, string | Buffer> = {
  "/peer.html": `${HEAD}<link rel=stylesheet href=peer.css><div></div><script type=module>
    import view from "./peer.js"; view(document.querySelector("div"), { pgn: "${CHESS}" })</script>`,
  "/peer.js": readFileSync(join(peer, "dist/lichess-pgn-viewer.min.js")),
  "/peer.css": readFileSync(join(peer, "dist/lichess-pgn-viewer.css")),
  "/article.html": `${HEAD}<script type=module src="${site.url}hive-board.js"></script>
    <hive-board mode=replay ply=10 moves="${CROWDED.join(";")}"></hive-board>`,
};
const { pathname } = new URL(site.url);
for (const file of readdirSync("dist", { recursive: true, encoding: "utf8" })) {
  const path = join("dist", file);
  if (statSync(path).isFile())
    FILES[pathname + file.replace(/^index.html$/, "")] = readFileSync(path);
}
for (const [path, content] of Object.entries(FILES)) site.pages[path] = gzipSync(content);
site.headers["content-encoding"] = "gzip";

/** Each door is live once its board has at least this many pieces. */
const DOORS = [
  { name: "pgn-viewer", url: `${site.origin}/peer.html`, pieces: 32 },
  { name: "The page", url: site.url, pieces: 0 },
  { name: "An embedded replay", url: `${site.origin}/article.html`, pieces: 10 },
  { name: "A link to a review", url: site.url + LINKS.review, pieces: 10 },
  { name: "A link to a puzzle", url: `${site.url}#/puzzles/abaf13b9`, pieces: 1 },
  { name: "A friend's link", url: site.url + LINKS.invitation, pieces: 1 },
];
const ENGLISH = DOORS.slice(1);
if (language) {
  DOORS.push(
    ...ENGLISH.map((door) => ({ ...door, name: `${door.name} in ${language}`, language })),
  );
}

/** Runs in the page, and notes the frame in which the board is live. */
function watch(pieces: number): void {
  const count = (): number | undefined => {
    const root = document.querySelector("hive-board")?.shadowRoot ?? document;
    const scene = root.querySelector(".board > canvas")?.[Symbol.for("hive.board")]?.scene;
    return scene?.tiles.length ?? (root.querySelectorAll("cg-board piece").length || undefined);
  };
  const look = (): void => {
    if (count() >= pieces) window.liveAt = performance.now();
    else plainFrame(look);
  };
  requestAnimationFrame(look);
}

async function visit({ url, pieces, language = "en" }): Promise<{ time: number; bytes: number }> {
  const hive = await open("about:blank");
  await hive.devtools("Network.enable");
  await hive.devtools("Network.emulateNetworkConditions", { offline: false, ...NETWORK });
  await hive.page.addInitScript(watch, pieces);
  await hive.page.addInitScript((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag] });
  }, language);
  await hive.page.goto(url, { waitUntil: "commit" });
  const time = await (
    await hive.page.waitForFunction(() => window.liveAt, null, { polling: 500 })
  ).jsonValue();
  const loaded = await hive.page.evaluate(() =>
    performance.getEntries().map((each) => each.toJSON()),
  );
  await hive.page.close();
  const before = loaded.filter((file) => file.encodedBodySize && file.responseEnd <= time);
  if (process.env.WATERFALL)
    console.table(before, ["name", "startTime", "responseEnd", "encodedBodySize"]);
  return { time, bytes: before.reduce((sum, file) => sum + file.encodedBodySize, 0) };
}

await run(async () => {
  const visits = DOORS.map(() => []);
  for (let round = 0; round < Number(rounds); round++) {
    for (const [index, door] of DOORS.entries()) visits[index].push(await visit(door));
  }
  const medians = visits.map((all) => all.toSorted((a, b) => a.time - b.time)[all.length >> 1]);
  for (const [index, { time, bytes }] of medians.entries()) {
    const isTranslated = index > ENGLISH.length;
    const ratio = (time / medians[isTranslated ? index - ENGLISH.length : 0].time).toFixed(2);
    const other = isTranslated ? "the English" : "the peer's";
    const figures = `${(time / 1000).toFixed(2)} s, ${ratio} times ${other}, ${bytes} bytes`;
    console.log(`${DOORS[index].name}: ${figures}`);
  }
});
