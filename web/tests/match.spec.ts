import { Driver } from "./driver.ts";
import { expect, PHONE, test } from "./fixtures.ts";
import { BLACK_WINS } from "./games.ts";

const named = async (dialog) => {
  await dialog.getByLabel("White’s name").fill("Near");
  await dialog.getByLabel("Black’s name").fill("Far");
};

test.describe("face to face", () => {
  test.use({ ...PHONE, settings: { layout: "faceToFace" } });
  const at = (page, edge, name) => page.locator(`.edge.${edge}`).getByRole("button", { name });
  const sheet = (page) => page.locator(".panel");

  test("people keep their edges in a rematch, and the score follows them", async ({
    hive,
    page,
    site,
  }) => {
    const farResigns = async () => {
      await at(page, "far", "Moves and options").tap();
      await sheet(page).getByRole("button", { name: "Resign" }).tap();
      await page.locator(".far .prompt").getByRole("button", { name: "Resign" }).tap();
    };
    await at(page, "near", "Moves and options").tap();
    await hive.newGame("Classic", named);
    await farResigns();
    await at(page, "near", "Rematch").tap();
    await page.reload();
    await expect(page.locator('.near .seat[data-color="black"] bdi')).toHaveText("Near");
    await farResigns();
    await page.goto(`${site.url}#/games`);
    await expect(page.locator(".scores li")).toHaveText(/^(Far 0 – 2 Near|Near 2 – 0 Far)$/);
  });

  test("the result cards leave the hive its room on a phone on its side", async ({
    hive,
    page,
  }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    for (const move of BLACK_WINS) await hive.tapMove(move, "touch");
    await expect(page.locator(".ending")).toHaveCount(2);
    const [a, b] = [await hive.pointOf({ q: 0, r: 0 }), await hive.pointOf({ q: 1, r: 0 })];
    expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(36);
    const under = ({ x, y }) => document.elementFromPoint(x, y).localName;
    expect(await page.evaluate(under, a)).toBe("canvas");
  });

  test("the sheet's Undo asks in the name of whoever opened it", async ({ hive, page }) => {
    for (const move of BLACK_WINS.slice(0, 3)) await hive.tapMove(move, "touch");
    await at(page, "far", "Moves and options").tap();
    await hive.button("Undo").press("Enter");
    await expect(page.locator(".near .prompt")).toContainText(
      "Black asks to take back the last 2 moves.",
    );
    await expect(sheet(page).locator(".panel-bar")).toBeHidden();
  });

  test("the sheet takes the taps around it, and closes", async ({ hive, page }) => {
    await hive.tap(await hive.pointOfPiece("wQ"), "touch");
    const { x, y } = await hive.canvas.boundingBox();
    await at(page, "near", "Moves and options").tap();
    await hive.tap({ x: x + 100, y: y + 20 }, "touch");
    await expect(sheet(page).locator(".panel-bar")).toBeHidden();
    expect(await hive.tiles()).toEqual([]);

    await at(page, "near", "Moves and options").press("Enter");
    await hive.button("Settings").press("Escape");
    await expect(sheet(page).locator(".panel-bar")).toBeHidden();
    await expect(hive.canvas).toBeFocused();
  });

  test("a dialog faces whoever opened it, and a new game closes the sheet", async ({
    hive,
    page,
  }) => {
    for (const [edge, rotate] of Object.entries({ far: "180deg", near: "none" })) {
      await at(page, edge, "Moves and options").tap();
      await hive.newGame("Classic", (dialog) => expect(dialog).toHaveCSS("rotate", rotate));
      await expect(sheet(page).locator(".panel-bar")).toBeHidden();
    }
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger may rest on a tile before it drags it", async ({ hive }) => {
    await hive.type(["wQ", "bQ wQ-"]);
    const [from, to] = [await hive.pointOfPiece("wQ"), await hive.pointOf({ q: 1, r: -1 })];
    await hive.touch("touchStart", [from], Date.now() - 1200);
    await hive.touch("touchMove", [to]);
    await hive.touch("touchEnd", []);
    await expect.poll(() => hive.tiles()).toContain("wQ@1,-1,0");
  });

  test("Rematch outlasts the result card", async ({ hive, page }) => {
    await hive.type(BLACK_WINS);
    await hive.button("Close").tap();
    await expect(page.locator(".ending")).toBeHidden();
    await hive.button("Rematch").tap();
    await expect(hive.status).toHaveText("White to move");
  });
});

test("New game remembers its choices, past the computer and a new visit", async ({
  hive,
  page,
  context,
  site,
}) => {
  await hive.newGame("Ultimate", async (dialog) => {
    await named(dialog);
    await dialog.getByLabel("Clock").check();
    await dialog.getByLabel("Minutes each").fill("7");
    await dialog.getByLabel("Clock").uncheck();
    await dialog.getByLabel("Clock").check();
    await dialog.getByRole("radio", { name: "Computer" }).check();
    await dialog.getByRole("radio", { name: "3", exact: true }).check();
  });
  await hive.button("Resign").click();
  await page.locator(".prompt").getByRole("button", { name: "Resign" }).click();
  await open(page, "My games");
  await expect(page.locator(".game-card")).toHaveCount(1);

  const later = await context.newPage();
  await page.close();
  await later.goto(site.url);
  await new Driver(later).button("New game").click();
  const dialog = later.getByRole("dialog");
  await expect(dialog.locator(".options > summary")).toContainText("Ultimate · 7+5 on the clock");
  await dialog.getByText("Rules and options").click();
  for (const name of ["Computer", "3", "Ultimate"]) {
    await expect(dialog.getByRole("radio", { name, exact: true })).toBeChecked();
  }
  await expect(dialog.getByLabel("Minutes each")).toHaveValue("7");
  await dialog.getByRole("radio", { name: "Two players" }).check();
  await expect(dialog.getByLabel("White’s name")).toHaveValue("Near");
  await expect(dialog.getByLabel("Black’s name")).toHaveValue("Far");
});

test("Play a friend asks where the friend is, and a folded mistake is shown", async ({
  hive,
  page,
}) => {
  await hive.button("Play a friend").click();
  await expect(hive.button("Start")).toBeDisabled();
  await page.getByRole("radio", { name: "Two players" }).check();
  await page.getByText("Rules and options").click();
  await page.getByRole("dialog").getByLabel("Clock").check();
  await page.getByLabel("Minutes each").fill("");
  await page.getByText("Rules and options").click();
  await hive.button("Start").click();
  await expect(page.getByLabel("Minutes each")).toBeFocused();
});

function open(page, name) {
  return page.getByRole("link", { name }).click();
}

for (const blocked of [false, true]) {
  test(`New game says that the game is ${blocked ? "lost with storage blocked" : "kept"}`, async ({
    page,
    site,
  }) => {
    if (blocked)
      await page.addInitScript(() =>
        Object.defineProperty(window, "indexedDB", { value: undefined }),
      );
    await page.goto(site.url);
    const hive = new Driver(page);
    await hive.type(["wQ"]);
    await hive.button("New game").click();
    await expect(page.locator("dialog footer p")).toHaveText(
      blocked ? /is not saved, and may be lost/ : /stays in My games/,
    );
  });
}

test.describe("by keyboard", () => {
  test("the focus goes to the board after resigning and after Rematch", async ({ hive, page }) => {
    await hive.type(["wQ"]);
    await hive.button("Resign").press("Enter");
    await page.locator(".prompt").getByRole("button", { name: "Black" }).press("Enter");
    await expect(hive.canvas).toBeFocused();
    await hive.button("Rematch").press("Enter");
    await expect(hive.status).toHaveText("White to move");
    await expect(hive.canvas).toBeFocused();
  });

  test("a question takes the focus as it appears, and not back from a quick answer", async ({
    hive,
    page,
  }) => {
    await hive.type(["wQ"]);
    const focused = await hive.button("Resign").evaluate(async (resign) => {
      await new Promise((shown) => {
        new MutationObserver(() => document.querySelector(".prompt") && shown()).observe(
          document.body,
          { subtree: true, childList: true },
        );
        resign.click();
      });
      const { textContent } = document.activeElement;
      document.querySelector(".prompt [data-color]").focus();
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
      return textContent;
    });
    await page.keyboard.press("Enter");
    await expect(page.locator(".prompt")).toContainText("By resignation");
    expect(focused).toBe("Cancel");
  });

  test("Esc leaves a question, the suggestions and the Move box", async ({ hive, page }) => {
    await hive.button("Resign").press("Enter");
    await expect(hive.button("Cancel")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(page.locator(".prompt")).toBeHidden();
    await expect(hive.button("Resign")).toBeFocused();

    await hive.moveBox.fill("w");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("listbox")).toBeHidden();
    await expect(hive.moveBox).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(hive.canvas).toBeFocused();
  });

  test("Ctrl+Z undoes a move from the empty Move box, and typing from a full one", async ({
    hive,
    page,
  }) => {
    await hive.type(BLACK_WINS.slice(0, 2));
    await page.keyboard.press("Control+z");
    await expect(hive.status).toHaveText("Black to move");
    await page.keyboard.press("Control+y");
    await expect(hive.status).toHaveText("White to move");
    await page.keyboard.type("wA");
    await page.keyboard.press("Control+z");
    await expect(hive.moveBox).not.toHaveValue("wA");
    await expect(hive.status).toHaveText("White to move");
  });
});
