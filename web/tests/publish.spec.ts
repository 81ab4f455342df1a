// From a game to a published page, as an author without a checkout goes.
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import MarkdownIt from "markdown-it";
import { GifReader } from "omggif";
import rehypeStringify from "rehype-stringify";
import { remark } from "remark";
import remarkRehype from "remark-rehype";
import { ANNOTATED, CAPTION } from "./annotated.ts";
import { expectAccessible } from "./axe.ts";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { policyFor } from "./host-page.ts";
import { codeFor, downloadOf, expectAnnotated, openPublish, review } from "./publishing.ts";
import { serve } from "./server.ts";

test.use({ serviceWorkers: "block", reducedMotion: "reduce" });

async function markdownWriters() {
  const { markdownItHive, remarkHive } = await import(pathToFileURL("dist/hive-markdown.js").href);
  return [
    (text) =>
      String(remark().use(remarkHive).use(remarkRehype).use(rehypeStringify).processSync(text)),
    (text) => new MarkdownIt({ typographer: true }).use(markdownItHive).render(text),
  ];
}

test("a game reaches a second host by the kit, and by both Markdown plugins", async ({
  page,
  site,
}) => {
  await review(page, site, ANNOTATED);
  await openPublish(page);
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("combobox", { name: "Start" }).selectOption("5");
  await dialog.getByRole("combobox", { name: "End" }).selectOption("7");
  await dialog.getByLabel("Caption").fill(CAPTION);
  await dialog.getByLabel("Size").selectOption("Medium");
  await dialog.getByRole("button", { name: "Draw arrows" }).click();
  const sketch = new Driver(page, dialog);
  await sketch.tap(await sketch.pointOfPiece("bQ"));
  await dialog.getByRole("button", { name: "Stop drawing" }).click();
  await expectAnnotated(page);
  await expectAccessible(page);
  const kit = unzipSync(await downloadOf(page, "Download the kit"));
  const block = await codeFor(page, "Markdown");

  const pages = Object.fromEntries(
    Object.entries(kit).map(([path, bytes]) => [`/${path}`, Buffer.from(bytes)]),
  );
  for (const [index, write] of (await markdownWriters()).entries()) {
    const html = write(block);
    expect(html).toMatch(/<hive-board [\s\S]*><svg [\s\S]*<\/svg><\/hive-board>/);
    pages[`/${index}.html`] = String(pages["/index.html"]).replace(
      /<figure>.*<\/figure>/s,
      () => html,
    );
  }
  const host = await serve({
    root: "none",
    pages,
    headers: { "content-security-policy": policyFor("On your own site") },
  });
  for (const name of ["index", "0", "1"]) {
    await page.goto(`${host.origin}/${name}.html`);
    await expectAnnotated(page);
    const board = page.locator("hive-board");
    expect((await new Driver(page, board).scene()).marks).toEqual([
      { kind: "green", cell: { q: 2, r: -1 } },
    ]);
    await expect(board.locator(".move")).toHaveCount(7);
  }
  await host.stop();
});

test("a bad Markdown block fails with its line", async () => {
  for (const write of await markdownWriters()) {
    const block = (text) => () => write(`# Title\n\n\`\`\`hive\n${text}\n\`\`\``);
    expect(block("ply: 1\n\nwS1;bS1 wQ-")).toThrow(/^Line 6, in the hive block at line 3: moves/);
    expect(block("mode: try\nmarks: wA\nwQ@0,0 bQ@1,0")).toThrow(
      /^Line 5, .*wA is not on the table/,
    );
    expect(block("mood: try")).toThrow(/^Line 4, .*mood/);
    expect(block("bug: ant")()).toContain("<svg");
  }
});

test("the Editor's arrow survives a reload, and sets a puzzle's goal", async ({
  hive,
  page,
  site,
}) => {
  await page.goto(`${site.url}#/editor?v=1&position=v1;wQ@0,0;wA1@-1,0;bQ@1,0;turn:w`);
  await hive.button("Arrows").click();
  await hive.dragMove("wA1 bQ-");
  await page.reload();
  await hive.button("Publish").click();
  expect(await codeFor(page, "HTML")).toContain('arrows="-1,0&gt;2,0:green"');
  await page.getByRole("combobox", { name: "Board" }).selectOption("Puzzle");
  const code = await codeFor(page, "HTML");
  expect(code).toContain('goal="move wA1 2,0"');
  expect(code).not.toContain("arrows");
});

test("another decoder reads the GIF, and its last frame is the last position", async ({
  page,
  site,
}) => {
  await review(page, site, ANNOTATED);
  await openPublish(page);
  await page.getByLabel("Publish as").selectOption("Picture");
  await page.getByLabel("Size").selectOption("Small");
  const playedOut = async (start) => {
    await page.getByLabel("GIF: Start").selectOption(start);
    const gif = new GifReader(await downloadOf(page, "Animated GIF"));
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
    const dark = pixels.filter((value, at) => at % 4 === 1 && value < 70).length;
    return { frames: gif.numFrames(), width: gif.width, dark };
  };
  const [whole, end] = [await playedOut("0"), await playedOut("6")];
  expect([whole.frames, end.frames, whole.width]).toEqual([9, 3, 360]);
  // Black's three tiles, and no trace of where they were before.
  expect(end.dark).toBeGreaterThan(3000);
  expect(whole.dark / end.dark).toBeCloseTo(1, 1);
});

test("Review prints the annotated game, and Learn a rule book", async ({ page, site }) => {
  const printed = async () => {
    const laid = () =>
      dispatchEvent(new Event("beforeprint")) && !!document.querySelector(".printout");
    await expect.poll(() => page.evaluate(laid)).toBe(true);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button")).toHaveCount(0);
    return page.locator(".printout");
  };
  await review(page, site, ANNOTATED);
  const game = await printed();
  await expect(game.locator("figcaption")).toHaveText([String.raw`5. wA1 \wS1`, "8. bA1 /wQ"]);
  await expect(game.locator("em")).toHaveText("stress");
  await page.emulateMedia({ media: "screen" });
  await expect(game).toHaveCount(0);

  await page.goto(`${site.url}#/learn/ant`);
  await expect((await printed()).locator(".paper-summary svg")).toHaveCount(8);
});

test("Learn's pages read without script, and come alive with it", async ({
  browser,
  page,
  site,
}) => {
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(`${site.url}learn/en/index.html`);
  await plain.getByRole("link", { name: "Beetle", exact: true }).click();
  await expect(plain).toHaveTitle("Beetle · Learn Hive");
  await expect(plain.locator("meta[name=description]")).toHaveAttribute("content", /climb/);
  await expect(plain.locator("hive-board > svg:visible")).toHaveCount(3);
  await plain.getByRole("link", { name: "한국어" }).click();
  await expect(plain.getByRole("heading", { level: 1 })).toHaveText("딱정벌레");

  site.headers["content-security-policy"] = policyFor("On your own site");
  await page.goto(plain.url());
  await plain.close();
  await expect(page.locator("hive-board .board")).toHaveCount(3);
  await expectAccessible(page);
  const stored = await (await page.request.get(`${site.url}service-worker.js`)).text();
  expect(stored).not.toMatch(/learn\/|kit\//);
});
