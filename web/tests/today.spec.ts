import { expect, PHONE, test } from "./fixtures.ts";
import { frozenTime } from "./time.ts";

test.use(PHONE);

test("a friend who waits is marked during another game, and Today has what is due", async ({
  hive,
  page,
}) => {
  const sleep = await frozenTime(page);
  await hive.newGame("Classic", async (dialog) => {
    await dialog.getByRole("radio", { name: "Friend by link" }).check();
    await dialog.getByLabel(/friend’s name/i).fill("Ben");
  });
  await expect(hive.button("Your turn")).toBeHidden();
  await hive.newGame("Classic", async (dialog) => {
    await dialog.getByRole("radio", { name: "Two players" }).check();
    await dialog.getByRole("radio", { name: "Match", exact: true }).check();
    await dialog.getByRole("radio", { name: "3", exact: true }).check();
  });
  await hive.type(["wQ"]);
  await expect(hive.button("Your turn")).toBeVisible();
  await hive.newGame("Classic", (dialog) => dialog.getByRole("radio", { name: "Casual" }).check());
  await hive.button("Resign").press("Enter");
  await hive.answer("White");
  await page.reload();
  await expect(page.locator(".ending")).toBeVisible();

  await sleep(86_400);
  await page.reload();
  await expect(page.locator(".today .row")).toHaveText([
    /^Your turn against Ben/,
    /^Continue your match/,
    /^Daily puzzle/,
  ]);
  await page.getByRole("button", { name: "Your turn against Ben" }).tap();
  await expect(page.locator(".far bdi")).toHaveText("Ben");
});
