import { expect, PHONE, test } from "./fixtures.ts";
import { BLACK_WINS, CROWDED } from "./games.ts";

const withClock = async (dialog) => {
  await dialog.getByLabel("Clock").check();
  await dialog.getByLabel("Minutes each").fill("1");
  await dialog.getByLabel("Seconds added each turn").fill("3");
};

test("clocks add their increment, pause, outlast a reload, and a flag falls in sleep", async ({
  hive,
  page,
}) => {
  let now = Date.now();
  const sleep = (seconds) => {
    now += seconds * 1000;
    return page.clock.setFixedTime(now);
  };
  await sleep(0);
  await hive.newGame("Classic", withClock);
  const clocks = page.locator(".clock");
  await hive.type(BLACK_WINS.slice(0, 1));
  await sleep(10);
  await hive.type(BLACK_WINS.slice(1, 2));
  await expect(clocks).toHaveText(["0:53", "1:00"]);

  await clocks.last().click();
  await sleep(100);
  await hive.type(BLACK_WINS.slice(2, 3));
  expect(await hive.tiles()).toHaveLength(2);
  await hive.button("Resume").click();
  await sleep(20);
  await page.reload();
  await expect(clocks).toHaveText(["0:53", "0:40"]);

  await sleep(41);
  await expect(hive.status).toHaveText("Black wins on time");
  await expect(hive.button("Undo")).toBeDisabled();
});

test.describe("face to face", () => {
  test.use({ ...PHONE, settings: { layout: "faceToFace" } });

  test("each player has their own buttons and messages, and answers the other", async ({
    hive,
    page,
  }) => {
    const [white, black] = ["white", "black"].map((c) => page.locator(`.seat[data-color="${c}"]`));
    await expect(page.locator(".edge.far")).toHaveCSS("rotate", "180deg");
    await hive.tapMove("wQ", "touch");
    await hive.tapMove("bS1 wQ-", "touch");
    await hive.tapMove("wA1 bS1-", "touch");
    await expect(white.locator(".notice")).toContainText("may not touch");
    await expect(black.locator(".notice")).toHaveCount(0);

    await white.getByRole("button", { name: "Offer a draw" }).tap();
    await expect(white.getByRole("button", { name: "Accept" })).toHaveCount(0);
    await black.getByRole("button", { name: "Decline" }).tap();
    await white.getByRole("button", { name: "Ask to take back" }).tap();
    expect(await hive.tiles()).toHaveLength(2);
    await black.getByRole("button", { name: "Accept" }).tap();
    expect(await hive.tiles()).toEqual([]);
  });
});

test.describe("fingers", () => {
  test.use(PHONE);

  test("a tap between two destinations asks before it plays", async ({ hive, page }) => {
    await hive.newGame("Ultimate");
    await hive.type(CROWDED);
    const before = await hive.tiles();
    await hive.tap(await hive.pointOfPiece("wA3"), "touch");
    const cells = (await hive.scene()).targets.map(({ cell }) => cell);
    const west = cells.find((cell) => cells.some(({ q, r }) => q === cell.q + 1 && r === cell.r));
    const [one, other] = [await hive.pointOf(west), await hive.pointOf({ ...west, q: west.q + 1 })];
    await hive.tap({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 }, "touch");
    await expect(page.getByText("Play this move?")).toBeVisible();
    expect(await hive.tiles()).toEqual(before);
    await hive.button("Play").tap();
    await expect(hive.status).toHaveText("Black to move");

    for (const target of await page.locator("button:visible, input:visible, a:visible").all()) {
      const { width, height } = await target.boundingBox();
      expect(
        Math.min(width, height),
        await target.evaluate((e) => e.outerHTML),
      ).toBeGreaterThanOrEqual(44);
    }
  });

  test("a palm or a pinch on a destination plays nothing", async ({ hive }) => {
    await hive.type(["wQ"]);
    await hive.tap(await hive.pointOfPiece("bS1"), "touch");
    const [east, west] = [await hive.pointOf({ q: 1, r: 0 }), await hive.pointOf({ q: -1, r: 0 })];
    await hive.touch("touchStart", [{ ...east, radiusX: 60, radiusY: 50 }]);
    await hive.touch("touchEnd", []);
    await hive.touch("touchStart", [
      { ...east, id: 1 },
      { ...west, id: 2 },
    ]);
    await hive.touch("touchMove", [
      { x: east.x - 15, y: east.y, id: 1 },
      { x: west.x + 15, y: west.y, id: 2 },
    ]);
    await hive.touch("touchEnd", []);
    await expect(hive.button("Fit the hive")).toBeVisible();
    expect(await hive.tiles()).toHaveLength(1);
    await hive.tap(await hive.pointOf({ q: 1, r: 0 }), "touch");
    await expect(hive.status).toHaveText("White to move");
  });
});

test.describe("with confirmation on", () => {
  test.use({ settings: { confirmMoves: true } });

  test("a second tap on the cell plays the move", async ({ hive }) => {
    await hive.tapMove("wQ");
    expect(await hive.tiles()).toEqual([]);
    await hive.tap(await hive.pointOf({ q: 0, r: 0 }));
    expect(await hive.tiles()).toEqual(["wQ@0,0,0"]);
  });
});

test("an idle page draws no frames", async ({ hive, page }) => {
  await page.clock.install();
  await hive.type(BLACK_WINS.slice(0, 6));
  await hive.pointOf({ q: 0, r: 0 });
  await page.evaluate(() => {
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = (draw) => ++window.drawn && requestAnimationFrame(draw);
  });
  const frames = async () => {
    await page.evaluate(() => Object.assign(window, { drawn: 0 }).drawn);
    await page.clock.runFor(5000);
    return page.evaluate(() => window.drawn);
  };
  await expect.poll(frames).toBe(0);
});

for (const sign of ["contextrestored", "visibilitychange"]) {
  test(`tiles that the browser has wiped come back on ${sign}`, async ({ hive, page }) => {
    await page.evaluate(() => {
      window.sprites = new Set();
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { drawImage } = prototype;
      prototype.drawImage = function (image, ...place) {
        sprites.add(image);
        drawImage.call(this, image, ...place);
      };
    });
    await hive.type(BLACK_WINS.slice(0, 2));
    await hive.pointOf({ q: 0, r: 0 });
    const inked = () =>
      hive.canvas.evaluate((canvas) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        sprites.delete(canvas);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((value, at) => at % 4 === 3 && value === 255).length;
      });
    const before = await inked();
    await hive.canvas.evaluate((canvas, sign) => {
      for (const sprite of sprites) sprite.getContext("2d").reset();
      canvas.getContext("bitmaprenderer").transferFromImageBitmap(null);
      for (const target of sign === "contextrestored" ? sprites : [document]) {
        target.dispatchEvent(new Event(sign));
      }
    }, sign);
    await expect.poll(inked).toBeGreaterThan(before * 0.9);
  });
}
