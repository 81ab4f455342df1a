import { expect, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";

/** The names of the controls that any part of a toast lies over. */
function covered() {
  const shown = (element) => {
    let { top, right, bottom, left } = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY === "visible") continue;
      const box = outer.getBoundingClientRect();
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return { top, right, bottom, left };
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isSeen = (each) =>
    each.checkVisibility({ visibilityProperty: true }) &&
    !each.closest('[data-immersive="true"][data-sheet="closed"] .panel');
  const toasts = [...document.querySelectorAll(".toast")].map(shown);
  return [...document.querySelectorAll("a, button, input, select, summary, textarea")]
    .filter((each) => !each.closest(".toast") && isSeen(each))
    .filter((each) => toasts.some((toast) => overlap(toast, shown(each))))
    .map((each) => each.ariaLabel ?? each.textContent);
}

const SIZES = [
  [320, 568],
  [740, 360],
  [1280, 800],
];

test.describe.configure({ timeout: 180_000 });

for (const layout of ["sideBySide", "faceToFace"]) {
  test.describe(layout, () => {
    test.use({ settings: { layout } });

    test("no toast covers a control", async ({ hive, page, site, faults }) => {
      const check = async (where) => {
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          await expect(page.locator(".toast")).toBeInViewport({ ratio: 0.9 });
          await expect.poll(() => page.evaluate(covered), `${where} at ${width}`).toEqual([]);
        }
      };
      // A failed download leaves a toast that stays.
      await page.route("**/ShortcutsDialog*", (route) => route.abort());
      await hive.canvas.press("?");
      await check("the empty table");
      for (const move of BLACK_WINS) await hive.tapMove(move);
      await check("the result");
      const views = ["companion", "games", "learn", "puzzles", "review", "editor", "notations"];
      for (const view of layout === "sideBySide" ? views : []) {
        await page.goto(`${site.url}#/${view}`);
        await expect(page.locator("main > :is(.workspace, .page, .companion)")).toBeVisible();
        await check(view);
      }
      faults.length = 0;
    });
  });
}
