import { expect, PHONE, test } from "./fixtures.ts";
import { BEFORE_A_THROW, BLACK_WINS, CROWDED, FORCES_A_PASS, GATE, SHUFFLE } from "./games.ts";

const marks = async (hive, kind) => (await hive.scene()).marks.filter((mark) => mark.kind === kind);

test("a whole game by mouse and pen, clicking and dragging", async ({ hive }) => {
  await expect(hive.status).toHaveText("White to move");
  for (const [ply, move] of BLACK_WINS.entries()) {
    if (ply % 3 === 0) await hive.tapMove(move);
    else await hive.dragMove(move, ply % 3 === 1 ? "mouse" : "pen");
  }
  await expect(hive.status).toHaveText(/^Black wins/);
  await expect(hive.button("Rematch")).toBeVisible();
  expect(await marks(hive, "surrounded")).toEqual([{ kind: "surrounded", cell: { q: 0, r: 0 } }]);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "no-preference" });

  test("a whole game by touch, tapping and dragging", async ({ hive, page }) => {
    for (const [ply, move] of BLACK_WINS.entries()) {
      await (ply % 4 === 3 ? hive.dragMove(move, "touch") : hive.tapMove(move, "touch"));
      // Once the cells are narrower than a finger, each move waits to be confirmed.
      if ((await hive.scene()).ghost) await page.locator(".prompt .primary").tap();
    }
    await expect(hive.status).toHaveText(/^Black wins/);
  });
});

test("tapping a highlighted stack climbs it, and a forced pass is announced", async ({ hive }) => {
  await hive.type(FORCES_A_PASS.slice(0, -1));
  await hive.tapMove(FORCES_A_PASS.at(-1));
  expect(await hive.tiles()).toContain("bB1@2,-1,1");
  await expect(hive.notice).toHaveText("White has no move, and passes.");
  await expect(hive.status).toHaveText("Black to move");
  await hive.type(["pass", "bA1 -bQ"]);
  expect(await hive.tiles()).toContain("bA1@0,0,0");

  await hive.button("Undo").click();
  await hive.button("Undo").click();
  expect(await hive.tiles()).toEqual(["bB1@2,0,0", "bQ@1,0,0", "wQ@2,-1,0"]);
});

test("a throw is pointed out, and shows its thrower, its path and the stun", async ({ hive }) => {
  await hive.newGame("Ultimate");
  await hive.type(BEFORE_A_THROW);
  await hive.tap(await hive.pointOfPiece("wP"));
  await expect(hive.notice).toContainText("The Pillbug can throw");
  expect(await marks(hive, "hint")).toEqual([{ kind: "hint", cell: { q: 0, r: 1 } }]);

  await hive.tapMove("bQ wP/");
  const { lastMove, stunned } = await hive.scene();
  expect(lastMove).toMatchObject({
    gait: "throw",
    cells: [
      { q: 0, r: 1 },
      { q: 0, r: 0 },
      { q: 1, r: -1 },
    ],
  });
  expect(stunned).toBe("bQ");
  await hive.tap(await hive.pointOfPiece("bQ"));
  await expect(hive.notice).toContainText("stunned for this turn");
});

test("a refusal is explained, with the gate or the split marked", async ({ hive }) => {
  await hive.type(GATE);
  const before = await hive.tiles();
  await hive.tapMove("bA1 wS1/");
  await expect(hive.notice).toContainText("too narrow");
  const [gate] = await marks(hive, "gate");
  expect(gate.cells).toEqual(
    expect.arrayContaining([
      { q: 1, r: -2 },
      { q: 2, r: -1 },
    ]),
  );

  await hive.dragMove("bS1 bA1-");
  await expect(hive.notice).toContainText("split the hive");
  expect(await marks(hive, "cutOff")).toHaveLength(2);

  await hive.type(["bG1 -wA2"]);
  await expect(hive.notice).toContainText("may not touch the opponent");
  await hive.type(["<b>hello</b>"]);
  await expect(hive.notice).toContainText("“<b>hello</b>” is not a move");
  expect(await hive.tiles()).toEqual(before);
});

test("moves typed within one task are all played", async ({ hive }) => {
  await hive.moveBox.evaluate((box, moves) => {
    for (const move of moves) {
      box.value = move;
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
  }, BLACK_WINS);
  await expect(hive.status).toHaveText(/^Black wins/);
});

test("the Move box is disabled until the rules have loaded", async ({ page, site }) => {
  const released = deferred();
  await page.route("**/*.wasm", (route) => released.promise.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  const box = page.getByRole("textbox", { name: "Move" });
  await expect(box).toBeDisabled();
  released.resolve();
  await expect(box).toBeEnabled();
});

function deferred() {
  const made = {};
  made.promise = new Promise((resolve) => Object.assign(made, { resolve }));
  return made;
}

test("a repetition is flagged, and draws only if the rules say so", async ({ hive, page }) => {
  await hive.type(SHUFFLE);
  await expect(hive.status).toContainText("occurred 2 times");
  await hive.type(SHUFFLE.slice(4));
  await expect(hive.notice).toContainText("You may agree a draw");
  await hive.button("Offer a draw").click();
  await hive.answer("Black");
  await expect(page.locator(".prompt")).toContainText("Black offers a draw.");
  await hive.button("Accept").click();
  await expect(hive.status).toHaveText("Draw by agreement");

  await hive.newGame("Custom", (dialog) => dialog.getByLabel("third occurrence").check());
  await hive.type([...SHUFFLE, ...SHUFFLE.slice(4)]);
  await expect(hive.status).toHaveText("Draw by repetition");
});

test("undo, redo and resign", async ({ hive, page }) => {
  await hive.type(BLACK_WINS.slice(0, 3));
  await hive.button("Undo").click();
  await hive.button("Undo").click();
  await hive.button("Redo").click();
  expect(await hive.tiles()).toEqual(["bS1@1,0,0", "wQ@0,0,0"]);
  await hive.type(["wB1 -wQ"]);
  await expect(hive.button("Redo")).toBeDisabled();
  await expect(page.locator(".move-list .move")).toHaveText(["wQ", "bS1 wQ-", "wB1 -wQ"]);

  await hive.button("Resign").click();
  await hive.answer("White");
  await expect(hive.status).toHaveText("Black wins: White resigned");
});

test("looking back is marked, and plays nothing into the game", async ({ hive, page }) => {
  await hive.type(BLACK_WINS.slice(0, 4));
  await hive.button("bS1 wQ-").click();
  await expect(page.getByText("Looking back at move 2 of 4")).toBeVisible();
  expect((await hive.scene()).movable).toEqual([]);
  await hive.tapMove("wG1 -wQ");
  await hive.type(["wG1 -wQ"]);
  await hive.button("Back to the game").click();
  await expect(page.locator(".move-list .move")).toHaveText(BLACK_WINS.slice(0, 4));
});

test("each preset deals its bugs and its opening rule", async ({ hive, page }) => {
  const hand = page.getByRole("group", { name: "White’s hand" }).getByRole("button");
  await expect(hand).toHaveCount(5);
  await hive.newGame("Korean Compact");
  await expect(hand).toHaveCount(7);
  await hive.newGame("Ultimate");
  await expect(hand).toHaveCount(8);
  await hive.type(["wQ"]);
  await expect(hive.notice).toContainText("tournament opening");
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a moving tile arrives at its cell, and then rests", async ({ hive, page }) => {
    await hive.newGame("Ultimate");
    await hive.type(CROWDED);
    // Once the user has zoomed, a move leaves the camera at rest.
    await hive.canvas.press("-");
    await hive.pointOf({ q: 0, r: 0 });
    await hive.moveBox.fill("wA3 \\wG2");
    const end = await hive.moveBox.evaluate((box) => {
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      const { animate } = Element.prototype;
      return new Promise((resolve) => {
        Element.prototype.animate = function (...args) {
          const animation = animate.apply(this, args);
          if (animation.effect.getTiming().delay) return animation;
          animation.finish();
          const { x, y, width, height } = this.getBoundingClientRect();
          resolve({ x: x + width / 2, y: y + height / 2 });
          return animation;
        };
      });
    });
    const { x, y } = await hive.pointOfPiece("wA3");
    expect(Math.hypot(end.x - x, end.y - y)).toBeLessThan(10);
    await expect(page.locator(".board canvas")).toHaveCount(1);
  });
});
