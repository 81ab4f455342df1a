// Installs the project as its users do. It takes minutes, so only `npm run test:install` runs it.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BLACK_HAS_WON, Consumer, WHOLE_GAME } from "./consumer.ts";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { BLACK_WINS, GATE } from "./games.ts";
import { serve } from "./server.ts";

test.skip(process.env.npm_lifecycle_event !== "test:install", "npm run test:install");
test.setTimeout(30 * 60_000);

/** Git installs what has been committed. */
const REPOSITORY = pathToFileURL(process.cwd()).href;
const SOURCES = {
  "npm pack": (consumer) => consumer.pack(process.cwd()),
  "a git URL": () => `git+${REPOSITORY}`,
};

const BOARDS = `<hive-board id="friends"></hive-board>
  <hive-board id="computer" computer="white" level="1"></hive-board>
  <hive-board id="puzzle" puzzle="daily"></hive-board>`;

const PAGE = `<!doctype html><title>Consumer</title><link rel="icon" href="data:,">
  <script type="module" src="./main.js"></script>${BOARDS}`;

const script = (element, api) => `
  import "${element}";
  import { createGame } from "${api}";
  if (typeof window === "object") {
    (async () => { ${WHOLE_GAME} window.ending = game.state.ending; })();
  }`;

async function playIn(page, url) {
  await page.goto(url);
  const hive = new Driver(page, page.locator("#friends"));
  for (const move of BLACK_WINS) await hive.tapMove(move);
  await expect(hive.status).toContainText("Black wins");
  await page.locator("#computer").scrollIntoViewIfNeeded();
  await expect(page.locator("#computer").getByRole("status")).toContainText("Black to move");
  await expect(page.locator("#puzzle").getByRole("status")).toContainText("win in");
  expect(await page.evaluate("window.ending")).toEqual(BLACK_HAS_WON);
}

let consumer: Consumer;
test.beforeEach(() => {
  consumer = new Consumer();
});
test.afterEach(() => consumer.remove());

for (const [name, source] of Object.entries(SOURCES)) {
  test(`from ${name}, it plays in Node, a plain page and a Vite app`, async ({ page, site }) => {
    consumer.install(source(consumer), "vite");
    const ending = consumer.node(`import { createGame } from "hive-board/game"; ${WHOLE_GAME}
      console.log(JSON.stringify(game.state.ending));`);
    expect(ending).toEqual(BLACK_HAS_WON);

    const dist = "./node_modules/hive-board/dist";
    consumer.write("index.html", PAGE);
    consumer.write("main.js", script(`${dist}/hive-board.js`, `${dist}/hive-game.js`));
    site.root = consumer.folder;
    await playIn(page, site.url);

    await playInVite(page, site);
  });
}

/** Its dev server, and then its build. */
async function playInVite(page, site) {
  consumer.write("index.html", PAGE);
  consumer.write("main.js", script("hive-board", "hive-board/game"));
  const root = consumer.folder;
  const vite = await import(pathToFileURL(createRequire(`${root}/`).resolve("vite")).href);
  const dev = await vite.createServer({ root, server: { host: "127.0.0.1", port: 0 } });
  try {
    await dev.listen();
    await playIn(page, dev.resolvedUrls.local[0]);
    await page.goto("about:blank");
  } finally {
    await dev.close();
    // The dev server has set it, and builds would inherit it.
    delete process.env.NODE_ENV;
  }

  consumer.run("npx", ["vite", "build", "--base", "./"]);
  site.root = join(root, "dist");
  await playIn(page, site.url);
}

// These take the build that `npm pack` has left in dist/.
test("it plays in Vite 7, whose dev server moves a package's scripts", async ({ page, site }) => {
  consumer.install(consumer.packBuilt(), "vite@7");
  await playInVite(page, site);
});

test("it plays in Next.js 16, in development and once built", async ({ page }) => {
  consumer.install(consumer.packBuilt(), "next@16", "react", "react-dom");
  consumer.write(
    "app/layout.js",
    `export const metadata = { icons: "data:," };
    export default ({ children }) => <html lang="en"><body>{children}</body></html>;`,
  );
  consumer.write(
    "app/page.js",
    `"use client";
    ${script("hive-board", "hive-board/game")}
    export default function Page() { return <>${BOARDS}</>; }`,
  );
  const next = join(consumer.folder, "node_modules/next/dist/bin/next");
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  for (const command of ["dev", "start"]) {
    if (command === "start") consumer.run(process.execPath, [next, "build"]);
    const spare = await serve();
    await spare.stop();
    const flags = ["--hostname", "127.0.0.1", "--port", new URL(spare.origin).port];
    const server = spawn(process.execPath, [next, command, ...flags], { cwd: consumer.folder });
    try {
      const status = () => fetch(spare.origin).then(({ status }) => status, String);
      await expect.poll(status, { timeout: 5 * 60_000 }).toBe(200);
      await playIn(page, spare.origin);
      await page.goto("about:blank");
    } finally {
      await new Promise((ended) => server.once("exit", ended).kill() || ended());
    }
  }
});

test("cargo install --git gives a working hive", () => {
  consumer.run("cargo", ["install", "--git", REPOSITORY, "--root", ".", "hive-cli"]);
  const input = `newgame Base\n${GATE.map((move) => `play ${move}\n`).join("")}`;
  const said = consumer.run(join(consumer.folder, "bin/hive"), ["uhp"], { input });
  expect(said).toContain("Base;InProgress;Black[4];wS1;bS1 wS1-;");
});
