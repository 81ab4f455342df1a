import { expect, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";

test("the tracker counts open sides, warns of a win in one, and can be switched off", async ({
  hive,
  page,
}) => {
  await hive.type(BLACK_WINS.slice(0, -2));
  const dial = page.getByRole("img", { name: /^White’s Queen has 1 open side/ });
  await expect(dial).toHaveAccessibleName(/Can be filled next turn: south-east\./);
  const warning = page.getByText("Black threatens to win in one move.");
  await expect(warning).toBeVisible();
  expect((await hive.scene()).marks).toContainEqual({ kind: "fillable", cell: { q: 0, r: 1 } });
  await expect(page.getByRole("slider", { name: "Open sides of each Queen" })).toBeVisible();

  await hive.button("Settings").click();
  await page.getByRole("checkbox", { name: /open sides/ }).uncheck();
  await page.keyboard.press("Escape");
  await expect(dial).toBeHidden();
  await expect(warning).toBeHidden();
  expect((await hive.scene()).marks ?? []).toEqual([]);
});
