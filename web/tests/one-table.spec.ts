import { expect, PHONE, test } from "./fixtures.ts";
import { BLACK_WINS, SHUFFLE } from "./games.ts";
import { frozenTime } from "./time.ts";

const choose = (dialog, name) => dialog.getByRole("radio", { name, exact: true }).check();

test("a best of three, face to face, with odds and no help", async ({ hive, page }) => {
  await frozenTime(page);
  const edge = (name) => page.locator(`.edge.${name}`);
  const press = (at, name) => edge(at).getByRole("button", { name, exact: true }).click();
  const scores = page.locator(".points");
  const play = async (moves) => {
    for (const move of moves) await hive.tapMove(move);
  };
  await hive.newGame("Classic", async (dialog) => {
    for (const name of ["Match", "3", "Face to face"]) await choose(dialog, name);
    await dialog.getByLabel("White’s name").fill("Ann");
    await dialog.getByLabel("Black’s name").fill("Ben");
    await dialog.getByLabel("Clock").check();
    await choose(dialog, "5+3");
    await dialog.getByLabel("own time").check();
    await dialog.getByLabel("Black’s minutes").fill("9");
  });
  await expect(page.locator(".clock")).toHaveText(["9:00", "5:00"]);

  await play(BLACK_WINS.slice(0, -1));
  await expect(page.locator(".siege-warning, .dial")).toHaveCount(0);
  expect((await hive.scene()).marks).toEqual([]);
  await press("far", "Moves and options");
  await expect(hive.button("Notation")).toBeVisible();
  await expect(page.getByRole("button", { name: /Hint|Study|Share/ })).toHaveCount(0);
  await hive.button("Notation").press("Escape");
  await play(BLACK_WINS.slice(-1));
  await expect(edge("near")).toContainText("Ben leads 1–0");
  await expect(scores).toHaveText(["1", "0"]);

  await press("near", "Next game");
  await page.reload();
  await expect(page.locator('.near .seat[data-color="black"] bdi')).toHaveText("Ann");
  await expect(page.locator(".clock")).toHaveText(["9:00", "5:00"]);
  await expect(hive.status).toHaveText("Game 2 of 3 · White to move");
  await play([...SHUFFLE, ...SHUFFLE.slice(4)]);
  await expect(edge("near")).toContainText("By repetition Ben leads 1½–½");

  await press("far", "Next game");
  await press("near", "Resign");
  await edge("near").locator(".prompt").getByRole("button", { name: "Resign" }).click();
  await expect(edge("far")).toContainText("Ben wins the match 2½–½");
  await press("far", "Rematch");
  await expect(scores).toHaveText(["0", "0"]);
});

test("a match outlasts another game, and no door analyses it before its end", async ({
  hive,
  page,
  site,
}) => {
  await hive.newGame("Classic", async (dialog) => {
    await dialog.getByRole("radio", { name: "Match", exact: true }).check();
    await dialog.getByRole("radio", { name: "3", exact: true }).check();
    await dialog.getByLabel("White’s name").fill("Ann");
  });
  await hive.type(["wQ"]);
  await page.goto(`${site.url}#/editor`);
  await expect(hive.button("My current game")).toBeDisabled();
  await page.goto(`${site.url}#/`);
  await hive.button("Resign").click();
  await hive.answer("Black");
  await hive.newGame("Classic");

  await page.goto(`${site.url}#/games`);
  const card = page.getByRole("region", { name: "Unfinished" }).locator(".game-card");
  await expect(card).toContainText("Ann leads 1–0");
  await hive.button("Resume").click();
  await hive.button("Next game").press("Enter");
  await expect(hive.status).toHaveText("Game 2 of 3 · White to move");
  await page.goto(`${site.url}#/games`);
  await expect(page.locator(".game-card")).toHaveText(/Ann leads 1–0.*Game 2 of 3.*1 earlier game/);
});

test("one seat has help, and a known name is one tap away", async ({ hive, page }) => {
  await hive.newGame("Classic", (dialog) => dialog.getByLabel("White’s name").fill("Kid"));
  await hive.newGame("Classic", async (dialog) => {
    await dialog.getByRole("button", { name: "Kid plays Black" }).click();
    await dialog.getByText("Help only one player").click();
    await choose(dialog, "Black");
  });
  await expect(page.locator(".seat bdi")).toHaveText(["White", "Kid"]);
  await hive.type(BLACK_WINS.slice(0, -2));
  await expect(hive.button("Hint")).toBeDisabled();
  await expect(page.locator(".siege-warning")).toHaveCount(0);
  await hive.type(BLACK_WINS.slice(-2, -1));
  await expect(hive.button("Hint")).toBeEnabled();
  await expect(page.locator(".siege-warning")).toContainText("Black can win");
});

test.describe("beside a real set", () => {
  test.use(PHONE);

  test("the clocks and the count outlast a reload and a reset", async ({ hive, page }) => {
    const sleep = await frozenTime(page);
    const clock = (color) => page.getByRole("button", { name: `${color}’s clock` });
    await hive.button("New game").click();
    await page.getByRole("link", { name: "Playing with real tiles" }).click();
    await clock("White").press("Enter");
    await sleep(20);
    await clock("Black").press("Enter");
    await page.getByRole("button", { name: "Filled" }).first().press("Enter");
    await page.reload();
    await hive.button("Reset").press("Enter");
    await expect(clock("Black")).toContainText("10:00");
    await hive.button("Undo").press("Enter");
    await expect(clock("Black")).toContainText("9:45");
    await expect(page.getByText("5 open sides")).toBeVisible();
    await hive.button("Resume").press("Enter");
    await expect(clock("White")).toHaveAttribute("data-running", "true");
    await sleep(601);
    await expect(clock("White")).toContainText("Out of time");
  });

  test("a tap on a clock after Reset starts it, and a win stops both", async ({ page, site }) => {
    const clock = (color) => page.getByRole("button", { name: `${color}’s clock` });
    await page.goto(`${site.url}#/companion`);
    await clock("White").tap();
    const box = await clock("White").boundingBox();
    await page.getByRole("button", { name: "Reset" }).press("Enter");
    await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
    expect(await clock("White").boundingBox()).toEqual(box);
    await page.touchscreen.tap(box.x + box.width * 0.75, box.y + box.height - 20);
    await expect(clock("Black")).toHaveAttribute("data-running", "true");

    for (const side of await page.locator(".siege-ring").first().getByRole("button").all()) {
      await side.press("Enter");
    }
    await clock("Black").press("Enter");
    await expect(page.locator('[data-running="true"]')).toHaveCount(0);
  });
});
