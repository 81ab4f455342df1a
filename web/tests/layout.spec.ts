/**
 * Every view fits every screen, and the narrowest in other languages too. `SHOTS=FOLDER` keeps a
 * picture of each, to look at, and `TRANSLATIONS="fr pl"` tries those languages on every screen.
 */
import { expect, test } from "./fixtures.ts";
import { BLACK_WINS, CROWDED } from "./games.ts";
import { layoutFaults, SCREENS } from "./layout.ts";
import { pgn } from "./reviewing.ts";

const { SHOTS, TRANSLATIONS } = process.env;
const TAGS = { GameType: "Base+MLP", Black: "Benedict", Date: "2024.04.01", Result: "Draw" };
const GAMES = ["Annabel", "Christopher", "Dominique"]
  .map((White) => pgn(CROWDED.slice(0, 16), { ...TAGS, White }))
  .join("\n\n");
const VIEWS = `puzzles/abaf13b9 learn learn/tutorial learn/ant editor notations companion about games/progress games`;

/** Changes the setting as another tab would, so that one tour serves every language. */
async function speak(page, language) {
  await page.evaluate((language) => {
    const key = "hive.settings";
    localStorage[key] = JSON.stringify({ version: 1, language });
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
  await page.waitForFunction((language) => document.documentElement.lang === language, language);
}

for (const viewport of SCREENS) {
  const translations =
    TRANSLATIONS?.split(" ") ?? (viewport === SCREENS[0] ? ["de", "ru", "ja"] : []);
  for (const colorScheme of SHOTS ? ["light", "dark"] : ["light"]) {
    test.describe(`${viewport.width} × ${viewport.height}, ${colorScheme}`, () => {
      const isPhone = viewport.width < 1000;
      test.use({ viewport, colorScheme, hasTouch: viewport.width < 1400, isMobile: isPhone });

      test("no label is clipped, no control is covered, and nothing scrolls sideways", async ({
        hive,
        page,
        site,
      }) => {
        let count = 10;
        const check = async (name) => {
          await expect(page.locator(".standby")).toHaveCount(0);
          await expect(page.getByText("Loading…")).toHaveCount(0);
          const file = `${viewport.width}-${colorScheme}-${count++}-${name.replace(/\W+/g, "-")}`;
          for (const language of [...translations, "en"]) {
            if (translations.length > 0) await speak(page, language);
            expect.soft(await layoutFaults(page), `${name}, in ${language}`).toEqual([]);
            if (SHOTS) await page.screenshot({ path: `${SHOTS}/${file}-${language}.png` });
          }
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
        await expect(page.getByRole("group", { name: "Key moments" })).toBeAttached({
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
