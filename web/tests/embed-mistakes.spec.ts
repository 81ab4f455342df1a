// A host's mistakes are told to the host, and its readers keep their board.
import { readFileSync } from "node:fs";
import { Driver } from "./driver.ts";
import { expect, ROW, test } from "./host-page.ts";

const OPENING = "wS1;bS1 wS1-;wQ -wS1;bQ bS1-";
const attributesOf = (warnings) => warnings.map(({ attribute }) => attribute);

test("a goal out of reach is told, and one within reach is not", async ({ host, page }) => {
  const logged = [];
  page.on("console", (message) => message.type() === "warning" && logged.push(message.text()));
  const { board, hive, heard } = await host(
    `<hive-board position="${ROW}" goal="surround"></hive-board>`,
  );
  await expect(hive.status).toContainText("close in");
  expect(await heard("warning")).toEqual([]);

  const cases = [
    ["surround", "No legal move reaches this goal."],
    ["escape", "No legal move reaches this goal."],
    ["win 1", "There is no win in 1 here."],
    ["win 2", "There is no win in 2 here."],
  ];
  for (const [index, [goal, said]] of cases.entries()) {
    const attributes = { goal, position: "wS@0,0 bS@1,0 bQ@2,0" };
    await board.evaluate((element, to) => void Object.assign(element, to), attributes);
    await expect.poll(() => heard("warning")).toHaveLength(index + 1);
    expect((await heard("warning"))[index]).toMatchObject({ attribute: "goal" });
    await expect(hive.status).toHaveText(said);
    expect(await hive.tiles()).toHaveLength(3);
  }
  expect(logged.filter((text) => text.includes("“goal”"))).toHaveLength(cases.length);
  expect(await heard("error")).toEqual([]);
  await expect.poll(() => page.workers()).toEqual([]);
});

test("wordings add up, and what is wrong with one is told once", async ({ host }) => {
  const { board, hive, heard } = await host(
    `<div data-hive-messages='{"embed.undo": "Outer", "embed.reset": "Lost", "embed.udno": "x"}'>
    <div data-hive-messages='{oops'><div data-hive-messages='{"embed.reset": "Inner"}'>
    <hive-board messages='{"status.turn": "{colour} goes"}'></hive-board></div></div></div>`,
  );
  await expect(hive.button("Outer")).toBeVisible();
  await expect(hive.button("Inner")).toBeVisible();
  await board.evaluate((element) => element.setAttribute("theme", "dark"));
  expect(await heard("warning")).toMatchObject([
    { attribute: "data-hive-messages", message: expect.stringContaining("embed.udno") },
    { attribute: "data-hive-messages", message: expect.stringContaining("{oops") },
    { attribute: "messages", message: expect.stringContaining("colour") },
  ]);
});

test("every listed message can be reworded without a warning", async ({ host }) => {
  const { board, hive, heard } = await host("<hive-board></hive-board>");
  const messages = readFileSync("dist/embed/messages.ko.json", "utf8");
  await board.evaluate((element, json) => element.setAttribute("messages", json), messages);
  await expect(hive.status).toHaveText("백 차례");
  expect(await heard("warning")).toEqual([]);
});

test("what names a later tile is left out until that tile is placed", async ({ host }) => {
  const { board, hive, heard } = await host(
    `<hive-board moves="${OPENING}" ply="end" marks="wS bQ" arrows="wS>wQ/"></hive-board>`,
  );
  const drawn = async () => {
    const { marks, arrows } = await hive.scene();
    return [marks.length, arrows.length];
  };
  await expect.poll(drawn).toEqual([2, 1]);
  await board.evaluate((element) => element.setAttribute("ply", "1"));
  await expect.poll(drawn).toEqual([1, 0]);
  expect(attributesOf(await heard("warning"))).toEqual(["marks", "arrows"]);
  await board.evaluate((element) => element.setAttribute("ply", "4"));
  await expect.poll(drawn).toEqual([2, 1]);
  await board.evaluate((element) => void Object.assign(element, { mode: "try", ply: "1" }));
  await expect(hive.status).toHaveText("Black to move");
  expect(await heard("error")).toEqual([]);
});

test("a diagram says why its selected tile cannot move, or where it can", async ({ host }) => {
  const { board, hive } = await host(`<hive-board position="${ROW}" select="wQ"></hive-board>`);
  await expect(hive.notice).toHaveText("Lifting that tile would split the hive in two.");
  await board.evaluate((element) => element.setAttribute("select", "wA"));
  await expect(board.getByRole("list")).toContainText("A destination: Empty, east of Black Spider");
  await expect(hive.notice).toBeHidden();
});

test("a board with no draw button does not speak of agreeing one", async ({ host }) => {
  const shuffle = "wQ \\wS1;bQ bS1/;wQ -wS1";
  const { hive } = await host(
    `<hive-board mode="play" moves="${OPENING};${shuffle};bQ bS1-;${shuffle}"></hive-board>`,
  );
  await hive.tapMove("bQ bS1-");
  await expect(hive.notice).toHaveText("This position keeps repeating.");
});

test("one Try again revives every board, whichever download failed", async ({
  host,
  page,
  faults,
}) => {
  const failing = [/\.wasm$/, /\/puzzles-/, /\/worker-/];
  for (const file of failing) await page.context().route(file, (route) => route.abort());
  const { hive } = await host(
    `<hive-board computer="white" level="1"></hive-board><hive-board computer="white" level="1">
    </hive-board><hive-board puzzle="daily"></hive-board>`,
  );
  const boards = page.locator("hive-board");
  await expect(boards.getByRole("alert")).toHaveCount(3);
  for (const file of failing.slice(0, 2)) await page.context().unroute(file);
  await hive.button("Try again").click();
  await expect(new Driver(page, boards.last()).status).toContainText("win in");
  await expect(boards.getByText("The computer player could not be started.")).toHaveCount(2);
  await page.context().unrouteAll();
  await hive.button("Try again").click();
  await expect(boards.getByRole("status").getByText("Black to move", { exact: true })).toHaveCount(
    2,
  );
  expect(faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED"))).toEqual([]);
});
