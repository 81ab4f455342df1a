// Each mode of <hive-board>, on a host page of its own under the strict policy.
import { BLACK_WINS, GATE } from "./games.ts";
import { expect, ROW, test } from "./host-page.ts";

test("diagram: any tiles, with marks, arrows and a grid, and in words", async ({ host }) => {
  const { board, hive } = await host(
    `<hive-board position="wQ@0,0 bQ@3,0" arrows="wQ>-bQ" marks="bQ:red" grid="welsh-flat"
      label="A split hive"></hive-board>`,
  );
  await expect(board.getByRole("img", { name: "A split hive" })).toBeVisible();
  const { marks, arrows, labels } = await hive.scene();
  expect(marks).toEqual([{ kind: "red", cell: { q: 3, r: 0 } }]);
  expect(arrows).toEqual([{ from: { q: 0, r: 0 }, to: { q: 2, r: 0 }, color: "green" }]);
  expect(labels).toContainEqual({ cell: { q: 0, r: 0 }, text: "m13" });
  await expect(board.getByRole("list")).toContainText("Marked: Black Queen");
  const isPainted = (canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  };
  await expect.poll(() => hive.canvas.evaluate(isPainted)).toBe(true);
});

test("try: a refusal is explained, a move is heard, and the board resets", async ({ host }) => {
  const { hive, heard } = await host(`<hive-board mode="try" position="${ROW}"></hive-board>`);
  const start = await hive.tiles();
  await hive.dragMove("wQ bQ/");
  await expect(hive.notice).toContainText("hive");
  const refusal = { rule: "splitsHive", piece: "wQ" };
  expect(await heard("refusal")).toMatchObject([refusal, { ...refusal, to: { q: 2, r: -1 } }]);
  await hive.tapMove("wA1 bS1-");
  await expect(hive.status).toHaveText("Black to move");
  expect(await heard("move")).toMatchObject([{ text: "wA1 bS1-", by: "reader", color: "white" }]);
  await hive.button("Start again").click();
  expect(await hive.tiles()).toEqual(start);
});

test("replay: buttons, keys and the list step through a record", async ({ host, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const { board, hive, heard } = await host(
    `<hive-board moves="${GATE.join(";")} {A &lt;b&gt;gate&lt;/b&gt;}"></hive-board>`,
  );
  await hive.button("Step forward").click();
  await page.keyboard.press("ArrowRight");
  await expect(hive.status).toHaveText("2. bS1 wS1-");
  await page.keyboard.press("End");
  await expect(board.locator(".caption")).toHaveText("A <b>gate</b>");
  await hive.button("Moves and the position as text").click();
  expect((await board.locator(".drawer").boundingBox()).height).toBeGreaterThan(100);
  await board.locator(".move-list").getByText("bQ bS1/").click();
  expect((await heard("change")).map(({ state }) => state.ply)).toEqual([1, 2, 7, 4]);
  expect(await heard("move")).toEqual([]);
});

test("puzzle: a goal of one move is checked by the rules", async ({ host }) => {
  const { hive, heard } = await host(`<hive-board position="${ROW}" goal="surround"></hive-board>`);
  await hive.tapMove("wA1 bS1-");
  await expect(hive.status).toHaveText("That is legal, but not the answer.");
  await hive.button("Try again").click();
  await hive.tapMove("wA1 bQ/");
  await expect(hive.status).toHaveText("Solved!");
  expect(await heard("solved")).toHaveLength(1);
});

test("puzzle: a shipped win in two is defended, and solved from hints", async ({ host }) => {
  const { puzzles } = (await import("../features/puzzle/puzzles.json", { with: { type: "json" } }))
    .default;
  const { id } = puzzles.find(({ moves }) => moves === 2);
  const { board, hive, heard } = await host(`<hive-board puzzle="${id}"></hive-board>`);
  for (const said of ["win in 2", "Now win in 1"]) {
    await expect(hive.status).toContainText(said);
    await hive.button("Hint").click();
    await expect.poll(async () => (await hive.scene()).selected).toBeTruthy();
    await hive.button("Hint").click();
    await expect(hive.button("Show the solution")).toBeVisible();
    const { selected: piece, marks } = await hive.scene();
    const to = marks.find(({ kind }) => kind === "hint").cell;
    await board.evaluate((element, move) => element.play(move), { piece, to });
  }
  await expect(hive.status).toHaveText("Solved!");
  expect((await heard("move")).map(({ by }) => by)).toEqual(["script", "computer", "script"]);
  expect(await heard("solved")).toHaveLength(1);
});

test("play: a game is begun on the keyboard, and typed to its end", async ({ host, page }) => {
  const { board, hive, heard } = await host(`<hive-board></hive-board>`);
  await hive.canvas.focus();
  await page.keyboard.press("q");
  await page.keyboard.press("Enter");
  await expect(board.locator(".table [aria-live]")).toContainText("White Queen placed");
  await hive.button("Moves and the position as text").click();
  await hive.type(BLACK_WINS.slice(1));
  await expect(hive.status).toContainText("Black wins");
  expect(await heard("end")).toMatchObject([{ winner: "black", how: "surround" }]);
});

test("play: the computer answers, is undone, and goes with its board", async ({ host, page }) => {
  const { board, hive, heard } = await host(`<hive-board computer="black" level="1"></hive-board>`);
  await hive.tapMove("wS1");
  await expect.poll(() => heard("move")).toMatchObject([{ by: "reader" }, { by: "computer" }]);
  await hive.button("Undo").click();
  expect(await hive.tiles()).toEqual([]);
  const whileThinking = await board.evaluate((element) => {
    element.play("wG1");
    const { refusal } = element.play("bG1 wG1-");
    element.undo();
    element.play("wA1");
    return refusal.rule;
  });
  expect(whileThinking).toBe("locked");
  await expect.poll(() => hive.tiles()).toHaveLength(2);
  expect(await hive.tiles()).toContain("wA1@0,0,0");
  expect(page.workers()).toHaveLength(1);
  await board.evaluate((element) => element.remove());
  await expect.poll(() => page.workers()).toEqual([]);
});

test("guide: a lesson leads from its rule to a task", async ({ host }) => {
  const { board, hive } = await host(`<hive-board mode="guide" bug="ant"></hive-board>`);
  await hive.button("Try it").click();
  await expect(board.getByText("1 of ")).toBeVisible();
  const { cell } = (await hive.scene()).marks.find(({ kind }) => kind === "reference");
  await hive.tap(await hive.pointOfPiece("wA1"));
  await hive.tap(await hive.pointOf(cell));
  await expect(board.locator(".guide")).toHaveAttribute("data-outcome", "done");
});

test("siege: a counter for real tiles, or a tracker for a game", async ({ host }) => {
  const { board, hive } = await host(`<hive-board mode="siege"></hive-board>`);
  await hive.button("Filled: east").first().click();
  await expect(board.getByText("5 open sides")).toBeVisible();
  await board.evaluate((element, moves) => {
    Object.assign(element, { moves: moves.join(";"), ply: moves.length - 1 });
  }, BLACK_WINS);
  await expect(board.getByText("White’s Queen has 1 open side").first()).toBeVisible();
  await expect(board.locator(".siege-warning")).toContainText("Black");
  expect((await hive.scene()).marks.map(({ kind }) => kind)).toContain("fillable");
});

test("replay: signs and variations show without the drawer, and a comment starts at its top", async ({
  host,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const long = (word) => `{${`${word} `.repeat(90)}}`;
  const { board, hive } = await host(
    `<hive-board ply="1" moves="1. wS1 ${long("One")} 2. bA1 wS1-?! ${long("Two")} (2. bG1 wS1-!)"></hive-board>`,
  );
  const caption = board.locator(".caption");
  await expect(board.getByRole("group", { name: "Next moves" }).getByRole("button")).toHaveText([
    "bA1 wS1-?!",
    "bG1 wS1-!",
  ]);
  await caption.evaluate((box) => box.scrollTo(0, 50));
  await hive.button("Step forward").click();
  await expect(hive.status).toHaveText("2. bA1 wS1-?!");
  expect(await caption.evaluate((box) => box.scrollTop)).toBe(0);
  await hive.button("Step back").click();
  await hive.button("bG1 wS1-!").click();
  await expect(hive.status).toHaveText("Variation 2. bG1 wS1-!");
  await expect(hive.button("Step forward")).toBeFocused();
});
