import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";

const moves = (hive) => hive.root.locator(".move-list .move");
const engineFiles = (site) => site.requests.filter((path) => /worker-|engine_bg/.test(path));

function playComputer(hive, { level = 1, color = "White", minutes = 0 } = {}) {
  return hive.newGame("Classic", async (dialog) => {
    for (const name of ["Computer", String(level), color]) {
      await dialog.getByRole("radio", { name, exact: true }).check();
    }
    await dialog.getByLabel("Clock").setChecked(minutes > 0);
    if (minutes > 0) await dialog.getByLabel("Minutes each").fill(String(minutes));
  });
}

/** Holds back the workers' answers, so that a test decides how long the computer thinks. */
async function holdAnswers(page) {
  const gate = await page.evaluateHandle(() => {
    const gate = { open: false, held: [], sent: [] };
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", (event) => {
          if (gate.open || event.data.type !== "done") return;
          event.stopImmediatePropagation();
          gate.held.push(() => this.onmessage(event));
        });
      }
      postMessage(message) {
        gate.sent.push(message.type);
        super.postMessage(message);
      }
    };
    return gate;
  });
  return {
    sent: () => gate.evaluate(({ sent }) => sent),
    held: (count) => expect.poll(() => gate.evaluate(({ held }) => held.length)).toBe(count),
    release: () =>
      gate.evaluate((gate) => {
        gate.open = true;
        for (const deliver of gate.held.splice(0)) deliver();
      }),
  };
}

test("a first visitor plays a whole game as Black, with a reload and a rematch", async ({
  hive,
  page,
  site,
}) => {
  await hive.button("Play the computer").click();
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await page.getByRole("radio", { name: "Black" }).check();
  expect(engineFiles(site)).toEqual([]);
  await hive.button("Start").click();
  await expect(moves(hive)).toHaveCount(1);
  await page.reload();
  await expect(page.locator(".far .seat-name")).toHaveText("Computer, level 4");

  // Black plays whichever move is listed first, and so loses soon.
  await page.getByText("The position as text").click();
  const firstListed = page.locator(".explorer fieldset button").first();
  for (let turn = 0; ; turn++) {
    await expect(hive.status).toHaveText(/^Black|wins/);
    if ((await hive.status.textContent()).includes("wins")) break;
    expect(turn).toBeLessThan(60);
    await firstListed.dispatchEvent("click");
  }
  await expect(page.locator(".ending")).toContainText("Computer, level 4 wins");

  await hive.button("Rematch").click();
  await expect(page.locator('.seat[data-color="black"]')).toContainText("Computer, level 4");
  await hive.type(["wS1"]);
  await expect(moves(hive)).toHaveCount(2);
});

test("undo, a new game and leaving cancel the search, and a late answer is not played", async ({
  hive,
  page,
}) => {
  const answers = await holdAnswers(page);
  const thinking = page.getByRole("img", { name: "The computer is thinking" });
  await playComputer(hive, { minutes: 10 });
  await hive.type(["wS1"]);
  await answers.held(1);
  await expect(thinking).toBeVisible();
  await hive.button("Undo").click();
  await expect(thinking).toBeHidden();
  expect(await answers.sent()).toEqual(["run", "stop"]);

  await hive.type(["wG1"]);
  await answers.held(2);
  await playComputer(hive, { minutes: 10 });
  await hive.type(["wB1"]);
  await answers.held(3);
  await page.getByRole("link", { name: "My games" }).click();
  await expect.poll(answers.sent).toEqual(["run", "stop", "run", "stop", "run", "stop"]);
  await answers.release();

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.getByText("The clocks are paused.")).toBeVisible();
  await expect(moves(hive)).toHaveText(["wB1"]);
  await hive.button("Resume").click();
  await expect(moves(hive)).toHaveText(["wB1", /^b.* .*wB1/]);
  await hive.button("Undo").click();
  await expect(moves(hive)).toHaveCount(0);
});

test("the game goes on after a failed download, and after the worker dies", async ({
  hive,
  page,
  site,
}) => {
  await playComputer(hive);
  await page.context().route("**/engine_bg*", (route) => route.fulfill({ body: "cut off" }));
  await hive.type(["wS1"]);
  await expect(page.getByText("The computer could not be loaded.")).toBeVisible();
  await page.context().unrouteAll();
  await hive.button("Try again").click();
  await expect(moves(hive)).toHaveCount(2);

  const downloads = engineFiles(site).length;
  const worker = page.workers().at(-1);
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);
  await hive.button("Undo").click();
  await hive.type(["wG1"]);
  await expect(moves(hive)).toHaveCount(2);
  expect(engineFiles(site).length).toBeGreaterThan(downloads);
});

test("a hint, a draw offer and a resignation, while a second tab looks on", async ({
  hive,
  page,
  site,
}) => {
  await playComputer(hive);
  await hive.type(["wS1"]);
  await expect(moves(hive)).toHaveCount(2);
  const other = new Driver(await page.context().newPage());
  await other.page.goto(site.url);
  await expect(moves(other)).toHaveCount(2);

  const hinted = async () => (await hive.scene()).marks.find(({ kind }) => kind === "hint");
  await hive.button("Hint").click();
  await expect(hive.notice).toHaveText(/^Try White/);
  expect(await hinted()).toBeUndefined();
  await hive.button("Hint").click();
  await expect(hive.notice).toHaveText(/^Hint: White/);
  await hive.tap(await hive.pointOf((await hinted()).cell));
  await expect(moves(hive)).toHaveCount(4);
  await expect(moves(other)).toHaveText(await moves(hive).allTextContents());

  await hive.button("Offer a draw").click();
  await expect(hive.notice).toHaveText("The computer declines the draw.");
  await hive.button("Resign").click();
  await page.locator(".prompt").getByRole("button", { name: "Resign" }).click();
  await expect(other.status).toHaveText(/^Black wins/);
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("button", { name: /^Delete/ })).toHaveCount(1);
});
