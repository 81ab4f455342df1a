/** Pages of a webmaster's site, which load the built hive-board.js. */
import { readFileSync } from "node:fs";
import { Driver } from "./driver.ts";
import { test as base, expect } from "./fixtures.ts";

export { expect };

export const MANUAL = readFileSync("docs/embedding.md", "utf8");

/** The policy that the manual gives in a row of its table, with `origin` as the other origin. */
export function policyFor(row, origin = "") {
  const [, policy] = new RegExp(`\\| ${row} \\| \`(.*)\``).exec(MANUAL);
  return policy.replaceAll("https://cdn.example", origin);
}

export const ROW = "wQ@0,0 bQ@1,0 wA@-1,0 bS@2,0";

const EVENTS = ["ready", "move", "change", "refusal", "solved", "end", "error", "warning"];

export const test = base.extend({
  /** Opens a page with this body, under the strict policy, and drives its first board. */
  host: async ({ page, site }, use) => {
    site.headers["content-security-policy"] =
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    site.pages["/favicon.ico"] = "";
    await page.addInitScript((types) => {
      window.heard = [];
      for (const type of types)
        addEventListener(`hive-${type}`, ({ detail }) => heard.push({ type, ...detail }));
    }, EVENTS);

    await use(
      async (body, { files = "hive/", head = "", lang = "en", waitUntil = "load" } = {}) => {
        const script = files && `<script type="module" src="${files}hive-board.js"></script>`;
        site.pages["/games/host.html"] = `<!doctype html><html lang="${lang}"><title>Host</title>
        <meta name="viewport" content="width=device-width">${head}${script}
        <main><h1>Rules</h1>${body}</main>`;
        await page.goto(`${site.origin}/games/host.html`, { waitUntil });
        const board = page.locator("hive-board").first();
        /** The details of the events of one type so far. */
        const heard = (type) =>
          page.evaluate((type) => heard.filter((event) => event.type === type), type);
        return { board, hive: new Driver(page, board), heard };
      },
    );
  },
});
