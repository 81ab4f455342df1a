// <hive-board> as a guest: what it costs its host, and what the host can do with it.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expectAccessible } from "./axe.ts";
import { PHONE } from "./fixtures.ts";
import { GATE } from "./games.ts";
import { expect, policyFor, ROW, test } from "./host-page.ts";
import { serve } from "./server.ts";

const BUDGET = 250_000;

const KINDS = [
  `position="${ROW}" arrows="wA>bQ/"`,
  `mode="try" position="${ROW}"`,
  `moves="${GATE.join(";")}" ply="4"`,
  `position="${ROW}" goal="win 2"`,
  `rules="ultimate" computer="black"`,
  `bug="spider"`,
  `mode="siege"`,
  `mode="siege" moves="${GATE.join(";")}"`,
];
const boards = (kinds) => kinds.map((kind) => `<hive-board ${kind}></hive-board>`).join("");
const nextFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

test("twenty boards share one download, keep their heights, and rest", async ({
  host,
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.addInitScript(() => {
    window.calls = { instantiate: 0, requestAnimationFrame: 0, setTimeout: 0 };
    window.nextFrame = requestAnimationFrame.bind(window);
    for (const name of Object.keys(calls)) {
      const owner = name in WebAssembly ? WebAssembly : window;
      const original = owner[name].bind(owner);
      owner[name] = (...args) => ++calls[name] && original(...args);
    }
  });
  const [script, wasm] = await Promise.all(
    ["**/hive-board.js", "**/*.wasm"].map(async (url) => {
      let release = () => {};
      const held = new Promise((resolve) => (release = resolve));
      await page.route(url, (route) => held.then(() => route.continue()));
      return release;
    }),
  );
  const twenty = Array.from({ length: 20 }, (_, index) => KINDS[index % KINDS.length]);
  const head = '<link rel="stylesheet" href="hive/hive-board.css">';
  const { board, heard } = await host(boards(twenty), { head, waitUntil: "commit" });
  const heights = () =>
    page.locator("hive-board").evaluateAll((all) => all.map((each) => each.offsetHeight));
  const reserved = twenty.map((_, index) => [280, 440, 440, 520, 560, 480, 380, 640][index % 8]);
  await expect.poll(heights).toEqual(reserved);
  script();
  await expect(board).toContainText("Loading");
  expect(await heights()).toEqual(reserved);
  wasm();
  await expect.poll(() => heard("ready")).toHaveLength(20);
  expect(await heights()).toEqual(reserved);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);

  const files = site.requests.filter((path) => path.includes("/hive/"));
  const size = (path) => gzipSync(readFileSync(path.replace("/games/hive", "dist"))).length;
  const total = files.reduce((sum, path) => sum + size(path), 0);
  console.log(`Twenty boards download ${total} bytes in ${files.length} files.`);
  expect(files).toHaveLength(3);
  expect(total).toBeLessThanOrEqual(BUDGET);

  // The guide's example would play by now, if it were on the screen.
  const callsInThirtyFrames = () =>
    page.evaluate(async () => {
      const before = calls.requestAnimationFrame + calls.setTimeout;
      for (let frame = 0; frame < 30; frame++) await new Promise(nextFrame);
      return calls.requestAnimationFrame + calls.setTimeout - before;
    });
  await expect.poll(callsInThirtyFrames).toBe(0);
  const traces = await page.evaluate(async () => ({
    instances: calls.instantiate,
    stored: localStorage.length + sessionStorage.length + document.cookie.length,
    databases: await indexedDB.databases(),
    caches: await caches.keys(),
  }));
  expect(traces).toEqual({ instances: 1, stored: 0, databases: [], caches: [] });
  expect(readFileSync("dist/hive-board.js", "utf8")).not.toContain("serviceWorker");
  const lastCanvas = page.locator(".board > canvas").last();
  expect(await lastCanvas.getAttribute("width"), "never drawn").toBeNull();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("wheel, keys and a finger scroll the page, and a finger moves a tile", async ({
    host,
    page,
  }) => {
    const { hive } = await host(boards([KINDS[1], KINDS[1], KINDS[1]]));
    const { x, y } = await hive.pointOfPiece("bS1");
    const scrolls = async (act) => {
      await act();
      await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
      await page.evaluate(async () => {
        // A smooth scroll goes on for some frames.
        for (let still = 0; still < 5; still = scrollY === 0 ? still + 1 : 0) {
          scrollTo(0, 0);
          await new Promise(requestAnimationFrame);
        }
      });
    };
    await hive.dragMove("wA1 \\wQ", "touch");
    await expect(hive.status).toHaveText("Black to move");
    await hive.button("Undo").tap();
    expect(await page.evaluate("scrollY")).toBe(0);

    await page.mouse.move(x, y);
    await scrolls(() => page.mouse.wheel(0, 50));
    await hive.canvas.focus();
    await scrolls(() => page.keyboard.press("ArrowDown"));
    await scrolls(async () => {
      await hive.touch("touchStart", [{ x, y }]);
      for (const rise of [20, 50, 90]) await hive.touch("touchMove", [{ x, y: y - rise }]);
      await hive.touch("touchEnd", []);
    });
  });
});

test("the host's styles change no pixel, and its variables do", async ({ host, page, site }) => {
  await page.setViewportSize({ width: 1000, height: 1200 });
  const ours = readFileSync("dist/hive-board.js", "utf8").match(/(?<=var\()--(?!hive-)[\w-]+/g);
  site.pages["/grid.css"] =
    "main { display: grid; grid: auto-flow / 1fr 1fr } h1 { display: none }";
  site.pages["/hostile.css"] = `hive-board { font: italic 40px/3 serif; color: red; direction: rtl;
    letter-spacing: 4px; text-transform: uppercase; text-align: right; white-space: pre;
    ${ours.map((name) => `${name}: 77deg`).join(";")} }
    div, p, button, canvas, svg { display: none !important } html { font-size: 40px }`;
  site.pages["/theme.css"] = ".themed { --hive-white-tile: #f00 }";
  const link = (name) => `<link rel="stylesheet" href="/${name}.css">`;
  const picture = async (head) => {
    const { heard } = await host(boards([KINDS[1], KINDS[5], KINDS[6], KINDS[7]]), { head });
    await expect.poll(() => heard("ready")).toHaveLength(4);
    await nextFrames(page);
    return page.screenshot();
  };
  const plain = await picture(link("grid"));
  expect(plain.equals(await picture(link("grid") + link("hostile") + link("theme")))).toBe(true);

  const canvas = page.locator(".board > canvas").first();
  const pixels = () => canvas.evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await page.evaluate(() => document.body.classList.add("themed"));
  await expect.poll(async () => (await pixels()) === before).toBe(false);
});

test("axe finds no violation in any mode, light or dark", async ({ host, page }) => {
  // A board that is off the screen keeps its theme until it is seen.
  await page.setViewportSize({ width: 600, height: 5000 });
  const { heard } = await host(boards([...KINDS, 'mode="nonsense"']));
  await expect.poll(() => heard("ready")).toHaveLength(KINDS.length);
  for (const index of [0, 1]) await page.locator(".bar [aria-expanded]").nth(index).click();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator(`.hive-root[data-dark="${colorScheme !== "dark"}"]`)).toHaveCount(0);
    await expectAccessible(page);
  }
});

test("it follows its attributes and the host's language, and explains a bad value", async ({
  host,
  page,
}) => {
  const { board, hive, heard } = await host(boards([KINDS[1]]), { lang: "ko-KR" });
  const set = (values) => board.evaluate((element, to) => void Object.assign(element, to), values);
  await expect(hive.status).toHaveText("백 차례");
  await hive.tapMove("wA1 bS1-");
  await set({ theme: "dark", messages: '{"embed.undo": "<i>Back</i>"}' });
  await page.evaluate(() => document.documentElement.setAttribute("lang", "en"));
  await expect(hive.status).toHaveText("Black to move");
  await expect(hive.button("<i>Back</i>")).toBeVisible();
  await board.evaluate((element) => document.body.append(element));
  expect(await board.evaluate((element) => element.write("standard"))).toContain("wA1 bS1-");

  const bad = {
    mode: "x",
    position: "wQ@",
    moves: "wS1;wS2",
    notation: "x",
    rules: "x",
    ply: "9",
    select: "wP",
    bug: "x",
    puzzle: "x",
    marks: "wP",
    arrows: "wQ",
    grid: "x",
    hands: "x",
    orientation: "x",
    theme: "x",
    tiles: "x",
    messages: "[",
    computer: "x",
    level: "9",
  };
  for (const [attribute, value] of Object.entries(bad)) {
    const was = await board.getAttribute(attribute);
    await set({ [attribute]: value });
    await expect(board.getByRole("alert")).toContainText(`“${attribute}” attribute`);
    await set({ [attribute]: was });
    await expect(hive.canvas).toBeVisible();
  }
  expect((await heard("error")).map(({ attribute }) => attribute)).toEqual(Object.keys(bad));

  const afterRemoval = await board.evaluate(async (element) => {
    element.remove();
    await null;
    return [element.shadowRoot.childElementCount, element.state, element.play("wQ").ok];
  });
  expect(afterRemoval).toEqual([0, undefined, false]);
});

test("a failed download of the rules or the computer can be tried again", async ({
  host,
  page,
  faults,
}) => {
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await page.context().route("**/worker-*.js", (route) => route.abort());
  const { board, hive, heard } = await host(boards(['computer="white" level="1"']));
  await expect(board.getByRole("alert")).toHaveText("The board could not be loaded.");
  await hive.button("Try again").click();
  await expect(hive.status).toHaveText("The computer player could not be started.");
  await page.context().unrouteAll();
  await hive.button("Try again").click();
  await expect(hive.status).toHaveText("Black to move");
  expect((await heard("error")).map(({ kind }) => kind)).toEqual(["load", "engine"]);
  expect(faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED"))).toEqual([]);
});

test("from another origin with the wrong wasm type, under the manual's policies", async ({
  host,
  page,
  site,
}) => {
  const cdn = await serve({
    types: { ".wasm": "text/plain" },
    headers: { "access-control-allow-origin": "*" },
  });
  const allow = (row) => {
    site.headers["content-security-policy"] = `default-src 'self'; ${policyFor(row, cdn.origin)}`;
  };
  try {
    allow("On another origin");
    const { hive } = await host(boards(['puzzle="daily"']), { files: cdn.url });
    await expect(hive.status).toContainText("win in");

    allow("The same, with the computer");
    await host(boards(['computer="white" level="1"']), { files: cdn.url });
    await expect(hive.status).toHaveText("Black to move");

    allow("In an iframe");
    cdn.headers = { "content-security-policy": policyFor("On your own site") };
    const address = `${cdn.url}embed.html?rules=Base+ML&lang=ko&onclick=x#mode=try&moves=wL;bM%20wL-`;
    await host(`<iframe src="${address}" width="320" height="300"></iframe>`, { files: "" });
    const framed = page.frameLocator("iframe").locator("hive-board");
    await expect(framed.getByRole("status")).toHaveText("백 차례");
    expect(await framed.boundingBox()).toMatchObject({ width: 320, height: 300 });
    expect(await framed.evaluate((element) => [element.state.ply, element.onclick])).toEqual([
      2,
      null,
    ]);
  } finally {
    await cdn.stop();
  }
});
