import { expect, test } from "./fixtures.ts";

test("the bar has six entries, and Tools opens and closes by keyboard", async ({ hive, page }) => {
  const bar = page.getByRole("navigation");
  const entries = bar.locator("a:visible, summary");
  await expect(entries).toHaveText(["Play", "My games", "Puzzles", "Learn", "Review", "Tools"]);
  await expect(page.locator("main")).not.toContainText("Gen42");

  const tools = bar.getByText("Tools");
  const about = bar.getByRole("link", { name: "About" });
  await tools.press("Enter");
  await about.press("Escape");
  await expect(about).toBeHidden();
  await expect(tools).toBeFocused();
  await tools.press("Enter");
  await hive.canvas.focus();
  await expect(about).toBeHidden();

  await tools.press("Enter");
  await about.press("Enter");
  await expect(page.locator("main")).toContainText("John Yianni, published by Gen42 Games");
  await expect(about).toBeHidden();
});
