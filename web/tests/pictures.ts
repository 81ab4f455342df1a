// Draws the icons, the picture for link previews and the README's screenshots, from dist/.
// Usage: tsx web/tests/pictures.ts
import { readFileSync } from "node:fs";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.ts";
import { Driver } from "./driver.ts";
import { CROWDED } from "./games.ts";
import { serve } from "./server.ts";

const LOGO = `data:image/svg+xml,${encodeURIComponent(readFileSync("web/site/shell/icon.svg", "utf8"))}`;
const FONT = "Roboto, sans-serif";

const site = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });

function blank(width: number, height: number, options: BrowserContextOptions = {}): Promise<Page> {
  return browser.newPage({ viewport: { width, height }, reducedMotion: "reduce", ...options });
}

async function middleGame(page: Page): Promise<Driver> {
  await page.goto(site.url);
  await page.addStyleTag({ content: `:root { --hive-font: ${FONT} }` });
  const hive = new Driver(page);
  await hive.newGame("Ultimate");
  await hive.type(CROWDED.slice(0, 24));
  return hive;
}

for (const size of [192, 512]) {
  const page = await blank(size, size);
  // A launcher may crop it to a circle of four fifths of its width.
  await page.setContent(
    `<body style="margin: 0; background: #2b2620"><img src="${LOGO}" style="display: block; width: 74%; padding: 13%">`,
  );
  await page.screenshot({ path: `web/public/icon-${size}.png` });
}

const desktop = await middleGame(await blank(1280, 800));
await desktop.tap(await desktop.pointOfPiece("wG2"));
await desktop.page.mouse.move(0, 0);
await desktop.page.screenshot({ path: "docs/screenshot.png" });

const phone = await middleGame(
  await blank(390, 664, {
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
    colorScheme: "dark",
  }),
);
await phone.button("Type a move").click();
await phone.tap(await phone.pointOfPiece("wG2"), "touch");
await phone.page.screenshot({ path: "docs/phone.png" });

await desktop.page.keyboard.press("Escape");
const hivePicture = await desktop.canvas.evaluate((canvas) => canvas.toDataURL());
const preview = await blank(1200, 630);
await preview.setContent(`<body style="margin: 0; overflow: hidden; background: #e2d8c1; color: #29251e; font-family: ${FONT}">
  <img src="${hivePicture}" style="position: absolute; top: -50px; left: 290px; height: 750px">
  <div style="position: absolute; top: 170px; left: 70px; width: 520px">
    <h1 style="display: flex; gap: 20px; align-items: center; margin: 0; font-size: 120px"><img src="${LOGO}" width="130">Hive</h1>
    <p style="margin: 24px 0 0 10px; font-size: 40px; line-height: 1.25">Play, learn and study.<br>No account needed.</p>
  </div>`);
await preview.screenshot({ path: "web/public/preview.jpg", quality: 85 });

await browser.close();
await site.stop();
