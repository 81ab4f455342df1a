import { test as base, expect } from "@playwright/test";
import { Driver } from "./driver.ts";
import { serve } from "./server.ts";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Waits until the page can do without its server. */
export const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

export const test = base.extend({
  /** Settings to store before the page first opens. */
  settings: [undefined, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures needed from it
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },

  /** A test fails if its pages throw, log an error or call another host, unless it empties this. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().stack ?? String(error.error())));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith("http") && hostname !== "127.0.0.1") faults.push(request.url());
      });
      context.on("page", (page) =>
        page.on("websocket", (socket) => {
          if (new URL(socket.url()).hostname !== "127.0.0.1") faults.push(socket.url());
        }),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** The page, open on a playable game. */
  hive: async ({ page, site, settings }, use) => {
    if (settings) {
      await page.addInitScript(
        (stored) => {
          if (!localStorage["hive.settings"])
            localStorage["hive.settings"] = JSON.stringify(stored);
        },
        { version: 1, ...settings },
      );
    }
    await page.goto(site.url);
    const hive = new Driver(page);
    await expect(hive.canvas).toBeVisible();
    await use(hive);
  },
});
