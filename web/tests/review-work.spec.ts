/** Review keeps what is done in it, and says nothing false about it. */
import { strToU8, zipSync } from "fflate";
import { storedReviews } from "./database.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { BLACK_WINS, CROWDED, GATE } from "./games.ts";
import { comment, drop, exported, pgn, record, review, sharedLink } from "./reviewing.ts";

const RESIGNED = pgn(BLACK_WINS.slice(0, -1), { Result: "BlackWins", Termination: "Resignation" });
const moves = (page) => record(page).getByRole("button");

async function press(page, key, times) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

test("a double click deletes once, and Undo brings all back after a reload", async ({
  hive,
  page,
}) => {
  await review(page, pgn(BLACK_WINS));
  await comment(page, "The end");
  await press(page, "ArrowLeft", 8);
  await hive.button("Delete").dblclick();
  await expect(moves(page)).toHaveCount(3);
  await page.keyboard.down("Delete");
  await page.keyboard.down("Delete");
  await page.keyboard.up("Delete");
  await expect(moves(page)).toHaveCount(2);

  await page.reload();
  await hive.button("Undo").click();
  await expect(moves(page)).toHaveCount(3);
  await hive.canvas.focus();
  await page.keyboard.press("Control+Z");
  await expect(moves(page)).toHaveCount(12);
  await expect(hive.canvas).toBeFocused();
  await expect(record(page)).toContainText("The end");
});

test("every kind of edit is one step to undo and to redo", async ({ hive, page }) => {
  await review(page, pgn(GATE));
  const details = async (fill) => {
    await hive.button("Game details").click();
    await fill(page.getByRole("dialog"));
    await hive.button("Done").click();
  };
  await hive.button("Step back").click();
  const edits = [
    () => hive.tapMove("wG1 -wS1"),
    () => comment(page, "Saves an Ant"),
    async () => {
      const { x, y } = await hive.pointOfPiece("bQ");
      await page.mouse.click(x, y, { button: "right" });
    },
    () => hive.button("Promote").click(),
    () =>
      details((dialog) => dialog.getByRole("textbox", { name: "White" }).pressSequentially("Ada")),
    () => details((dialog) => dialog.getByRole("combobox").selectOption({ index: 1 })),
    () => hive.button("Delete").click(),
  ];
  const states = [await exported(page)];
  for (const edit of edits) {
    await edit();
    states.push(await exported(page));
  }
  expect(new Set(states).size).toBe(states.length);
  for (const state of states.toReversed().slice(1)) {
    await hive.button("Undo").click();
    expect(await exported(page)).toBe(state);
  }
  await expect(hive.button("Undo")).toBeDisabled();
  for (const state of states.slice(1)) {
    await page.keyboard.press("Control+Y");
    expect(await exported(page)).toBe(state);
  }
  await expect(hive.button("Redo")).toBeDisabled();
});

test("a game reopens with its notes, from a list, a file or a link", async ({ hive, page }) => {
  const first = pgn(GATE, { White: "Ada" });
  await drop(
    page,
    "two.zip",
    zipSync({ "1.pgn": strToU8(first), "2.pgn": strToU8(pgn(BLACK_WINS)) }),
  );
  await page.getByRole("button", { name: /^Open Ada/ }).click();
  await hive.button("Step back").click();
  const link = await sharedLink(page);
  await hive.button("Step forward").click();
  await comment(page, "One");
  await hive.button("Next game").click();
  await expect(moves(page)).toHaveCount(12);
  await hive.button("Previous game").click();
  await expect(record(page)).toContainText("One");
  await comment(page, " and two");

  await hive.button("Next game").click();
  await expect(moves(page)).toHaveCount(12);
  await page.reload();
  await expect(moves(page)).toHaveCount(12);
  await review(page, first);
  await expect(record(page)).toContainText("One and two");
  await hive.button("Original").click();
  await expect(record(page)).not.toContainText("One");

  await page.goto(link);
  await expect(record(page)).toContainText("One and two");
  await expect.poll(() => hive.tiles()).toHaveLength(GATE.length - 1);
  expect(await storedReviews(page)).toHaveLength(1);
});

test("playing through starts in the same frame as a step", async ({ hive, page }) => {
  await review(page, pgn(BLACK_WINS));
  await page.keyboard.press("Home");
  await page.evaluate(async () => {
    for (const key of ["ArrowRight", " "]) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await Promise.resolve();
    }
  });
  await expect.poll(async () => (await hive.tiles()).length).toBeGreaterThan(2);
});

test("Space plays through the game, unless Tab has reached a control", async ({ hive, page }) => {
  await review(page, pgn(BLACK_WINS));
  for (const control of [hive.button("Delete"), page.getByLabel("Analysis", { exact: true })]) {
    await control.click();
    await page.keyboard.press("Space");
    await expect(hive.button("Pause")).toBeVisible();
    await page.keyboard.press("Space");
    await expect(hive.button("Pause")).toBeHidden();
    await expect(moves(page)).toHaveCount(11);
  }
  await hive.button("Arrows").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(page.getByRole("textbox", { name: /^Comment on/ })).toBeVisible();
});

test("a resignation lasts only while its move is on the main line", async ({ hive, page }) => {
  await review(page, RESIGNED);
  await hive.type(["bG1 bQ/"]);
  await expect(hive.status).toHaveText("White to move");
  expect(await exported(page)).toContain("Resignation");
  await hive.button("Delete").click();
  await expect(hive.status).toContainText("resign");

  await press(page, "ArrowLeft", 8);
  await page.keyboard.press("Delete");
  await expect(moves(page)).toHaveCount(2);
  expect(await exported(page)).not.toMatch(/Resignation|BlackWins/);
  await hive.button("Undo").click();
  expect(await exported(page)).toContain("Resignation");

  await hive.type(["bG1 bS1-"]);
  await hive.button("Promote").click();
  expect(await exported(page)).not.toMatch(/Resignation|BlackWins/);
});

test("“Only this line” shortens the link, and not the record", async ({ hive, page }) => {
  await review(page, pgn(GATE));
  await hive.button("Step back").click();
  await hive.type(["wG1 -wS1"]);
  const whole = await exported(page);
  expect(await exported(page, () => page.getByLabel("Only this line").check())).toBe(whole);
  expect(whole).toMatch(/wA2.*wG1/s);
});

test("a cancelled review claims no clean sheet, and outlasts a reload", async ({ hive, page }) => {
  await review(page, pgn(CROWDED, { GameType: "Base+MLP" }));
  await hive.button("Review my game").click();
  // As soon as the first move is judged, so that Black has none.
  await page.waitForFunction(() => {
    if (!document.querySelector(".tally")) return false;
    document.querySelector(".review-progress + button").click();
    return true;
  });
  const coach = page.getByRole("region", { name: "Game review" });
  await expect(coach).toContainText(/\d+ of 40 moves reviewed/);
  await expect(coach).not.toContainText("No mistakes");
  const found = await coach.textContent();
  await page.reload();
  await expect(coach).toHaveText(found);
  await expect(hive.button("Review the rest")).toBeVisible();
});

test("a game played as Black is reviewed from Black's seat", async ({ hive, page }) => {
  await hive.newGame("Classic", async (dialog) => {
    await dialog.getByRole("radio", { name: "Computer" }).check();
    await dialog.getByRole("radio", { name: "Black" }).check();
  });
  await expect.poll(() => hive.tiles(), { timeout: 20_000 }).toHaveLength(1);
  await hive.tapMove(`bS1 ${(await hive.scene()).tiles[0].piece}-`);
  await expect(moves(page)).toHaveCount(3, { timeout: 20_000 });
  const top = async (color) => (await page.locator(`.seat[data-color=${color}]`).boundingBox()).y;
  const expectBlackBelow = async () => {
    await expect(hive.button("Game details")).toBeVisible();
    expect(await top("black")).toBeGreaterThan(await top("white"));
  };

  await hive.button("Open in Review").click();
  await expectBlackBelow();
  await hive.button("Review my game").click();
  await expect(page.getByRole("button", { name: /^Black.*No mistakes/ })).toBeVisible({
    timeout: 20_000,
  });
  await page.reload();
  await expectBlackBelow();

  await review(page, pgn(GATE));
  await expect(moves(page)).toHaveCount(GATE.length);
  await page.getByRole("link", { name: "My games" }).click();
  await page
    .locator(".game-card")
    .getByRole("button", { name: /^Review/ })
    .click();
  await expect(page.getByRole("slider", { name: /^Evaluation/ })).toBeVisible();
  await expectBlackBelow();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap deletes once", async ({ hive, page }) => {
    await drop(page, "game.pgn", pgn(GATE));
    await expect(page).toHaveTitle(/^Review/);
    await page.getByRole("tab", { name: "Moves" }).click();
    await hive.button("Delete").hover();
    const { x, y, width, height } = await hive.button("Delete").boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    await Promise.all([tap(), tap()]);
    await expect(moves(page)).toHaveCount(GATE.length - 1);
    await hive.button("Undo").tap();
    await expect(moves(page)).toHaveCount(GATE.length);
  });
});
