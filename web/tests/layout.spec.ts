/**
 * Every view fits every screen, and the narrowest in other languages too. `SHOTS=FOLDER` keeps a
 * picture of each, to look at, and `TRANSLATIONS="fr pl"` chooses the languages.
 */
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { BLACK_WINS, CROWDED } from "./games.ts";
import { layoutFaults, SCREENS } from "./layout.ts";
import { pgn } from "./reviewing.ts";
import { labelsIn } from "./translated.ts";

const { SHOTS, TRANSLATIONS = "de ru ja" } = process.env;
const TAGS = { GameType: "Base+MLP", Black: "Benedict", Date: "2024.04.01", Result: "Draw" };
const GAMES = ["Annabel", "Christopher", "Dominique"]
  .map((White) => pgn(CROWDED.slice(0, 16), { ...TAGS, White }))
  .join("\n\n");
const VIEWS = `puzzles/abaf13b9 learn learn/tutorial learn/ant editor notations companion about games/progress games`;

const READERS = [
  ...SCREENS.map((viewport) => ({ viewport, locale: "en" })),
  ...TRANSLATIONS.split(" ").map((locale) => ({ viewport: SCREENS[0], locale })),
];

for (const { viewport, locale } of READERS) {
  for (const colorScheme of SHOTS ? ["light", "dark"] : ["light"]) {
    test.describe(`${viewport.width} × ${viewport.height}, ${colorScheme}, ${locale}`, () => {
      const isPhone = viewport.width < 1000;
      test.use({
        viewport,
        locale,
        colorScheme,
        hasTouch: viewport.width < 1400,
        isMobile: isPhone,
      });

      test("no label is clipped, no control is covered, and nothing scrolls sideways", async ({
        page,
        site,
      }) => {
        const label = labelsIn(locale);
        const hive = new Driver(page, page, label);
        await page.goto(site.url);
        await expect(hive.canvas).toBeVisible();
        await expect(page.locator("html")).toHaveAttribute("lang", locale);
        let count = 10;
        const check = async (name) => {
          await expect(page.locator(".standby")).toHaveCount(0);
          await expect(page.getByText(label("Loading…"))).toHaveCount(0);
          expect.soft(await layoutFaults(page), name).toEqual([]);
          const file = `${locale}-${viewport.width}-${colorScheme}-${count++}-${name.replace(/\W+/g, "-")}.png`;
          if (SHOTS) await page.screenshot({ path: `${SHOTS}/${file}` });
        };
        const checkDialog = async (name) => {
          await hive.button(name).first().click();
          await expect(page.getByRole("dialog")).toBeVisible();
          await check(name);
          await page.keyboard.press("Escape");
        };

        await check("first screen");
        for (const name of ["New game", "Settings", ...(isPhone ? ["Menu"] : [])])
          await checkDialog(name);
        await hive.type(BLACK_WINS.slice(0, 7));
        await check("game");
        await checkDialog("Share or export");
        await hive.type(BLACK_WINS.slice(7));
        await check("result");

        await hive.button("Review my game").first().click();
        await expect(page.getByRole("group", { name: label("Key moments") })).toBeAttached({
          timeout: 60_000,
        });
        await check("review");
        for (const tab of await page.getByRole("tab").all()) {
          if ((await tab.getAttribute("aria-selected")) !== "true") await tab.click();
          await check(`review ${await tab.textContent()}`);
        }

        for (const view of VIEWS.split(" ")) {
          const before = await page.locator("main").innerText();
          await page.goto(`${site.url}#/${view}`);
          await expect(page.locator("main")).not.toHaveText(before, { useInnerText: true });
          await check(view);
        }
        const file = { name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(GAMES) };
        await page.locator("input[type=file]").setInputFiles(file);
        await expect(page.locator(".game-table tbody tr")).toHaveCount(3);
        await check("collection");
        await hive.button("Make a study").click();
        await expect(page.locator(".chapters li")).toHaveCount(3);
        await check("study");
        await page.locator(".back-link").click();
        await expect(page.locator(".shelves a")).toHaveCount(2);
        await check("games with shelves");
      });
    });
  }
}

test("the check finds each kind of fault", async ({ page }) => {
  await page.setContent(`<button style="width:30px;overflow:hidden;white-space:nowrap">A long label</button>
    <button>Under</button><p style="position:absolute;inset:0 auto auto 42px;margin:0;width:99px;height:40px"></p>
    <div class=wide style="overflow:auto"><p style="width:200vw">Wide</p></div>`);
  expect(await layoutFaults(page)).toEqual([
    'div.wide "Wide" scrolls sideways',
    'button. "A long label" is clipped',
    'button. "Under" is covered',
  ]);
});
