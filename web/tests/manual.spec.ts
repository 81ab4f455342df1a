// The examples of the README and of docs/embedding.md, as written. package.spec.ts runs those for
// Node, and crates/cli/tests/manual.rs the commands.
import { readFileSync } from "node:fs";
import { ATTRIBUTES } from "../embed/attributes.ts";
import { Driver } from "./driver.ts";
import { CROWDED } from "./games.ts";
import { expect, MANUAL, test } from "./host-page.ts";
import { examplesOf } from "./manual.ts";

const EMBEDDING = "docs/embedding.md";

test("the manual's pages open, and its links, script and styles work", async ({
  host,
  page,
  site,
}) => {
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  const [script] = examplesOf(EMBEDDING, "js").filter((text) => !text.includes("import "));
  Object.assign(site.pages, {
    "/games/games/final.pgn": `[Round "1"]\n\nwG1 *\n\n[Round "2"]\n\n${CROWDED.join(" ")}`,
    "/games/example.js": script,
    "/games/example.css": examplesOf(EMBEDDING, "css").join(""),
  });
  const html = ["README.md", EMBEDDING].flatMap((name) => examplesOf(name, "html")).join("");
  const { heard } = await host(`<hive-board mode="play"></hive-board>${html}`, {
    files: "",
    head: '<link rel="stylesheet" href="example.css">',
  });
  await expect.poll(() => heard("ready")).toHaveLength(await page.locator("hive-board").count());
  expect(page.frames().length).toBeGreaterThan(1);
  for (const frame of page.frames().slice(1)) {
    await expect(frame.locator(".board > canvas")).toBeAttached();
  }

  const final = page.locator("#final");
  await page.locator("a[data-hive-ply]").click();
  const ply = Number(await page.locator("a[data-hive-ply]").getAttribute("data-hive-ply"));
  await page.locator("button[data-hive-ply]").click();
  expect(await final.evaluate(({ state }) => state.ply)).toBe(ply + 1);
  await expect(final.locator(".hive-root")).toHaveCSS("border-radius", "4px");

  await page.addScriptTag({ url: "example.js", type: "module" });
  const first = new Driver(page, page.locator("hive-board").first());
  await first.canvas.scrollIntoViewIfNeeded();
  await first.tapMove("wA1 -wQ");
  await expect.poll(() => logged).toEqual(["wA1 -wQ"]);
  expect([await heard("error"), await heard("warning")]).toEqual([[], []]);
});

test("the manual lists every attribute and every CSS variable", () => {
  const script = readFileSync("dist/hive-board.js", "utf8");
  for (const name of ATTRIBUTES) expect(MANUAL).toContain(`| \`${name}\` |`);
  for (const name of script.match(/--hive-[a-z-]+/g)) expect(MANUAL).toContain(`\`${name}\``);
});
