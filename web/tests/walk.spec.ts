import { movesOf, storedGames } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { seeded } from "./seeded.ts";

const STEPS = 90;

/** Where a line of Standard moves leaves each piece, worked out apart from the page. */
function layOut(moves) {
  const steps = {
    "-X": [-1, 0],
    "\\X": [0, -1],
    "/X": [-1, 1],
    "X-": [1, 0],
    "X/": [1, -1],
    "X\\": [0, 1],
  };
  const cells = new Map();
  for (const [piece, where = ""] of moves
    .filter((move) => move !== "pass")
    .map((move) => move.split(" "))) {
    const [q, r] = cells.get(/\w+/.exec(where)?.[0]) ?? [0, 0];
    const [dq, dr] = steps[where.replace(/\w+/, "X")] ?? [0, 0];
    cells.set(piece, [q + dq, r + dr]);
  }
  return [...cells].map(([piece, cell]) => `${piece}@${cell}`).sort();
}

test("a random walk never throws, and leaves the board equal to the saved game", async ({
  hive,
  page,
}) => {
  const random = seeded(Number(process.env.WALK_SEED ?? 7));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const anywhere = () => ({ x: 5 + random() * 900, y: 60 + random() * 730 });
  const press = async (name) => {
    const button = hive.button(name).first();
    if ((await button.count()) && (await button.isEnabled())) await button.click();
  };
  const legalMove = async (dragged) => {
    await page.keyboard.press("Escape");
    const piece = pick((await hive.scene()).movable);
    if (!piece) return;
    const from = await hive.pointOfPiece(piece);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    if (dragged) await page.mouse.move(from.x + 20, from.y + 20);
    else await page.mouse.up();
    const to = await hive.pointOf(pick((await hive.scene()).targets)?.cell ?? { q: 0, r: 0 });
    await page.mouse.move(to.x, to.y);
    if (!dragged) await page.mouse.down();
    await page.mouse.up();
  };
  const actions = [
    ...Array(7).fill(() => legalMove(false)),
    ...Array(5).fill(() => legalMove(true)),
    () => hive.tap(anywhere()),
    async () => {
      const [from, to] = [anywhere(), anywhere()];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
      await press("Fit the hive");
    },
    () => press("Undo"),
    () => press("Undo"),
    () => press("Redo"),
    async () => {
      await press("Step back");
      await hive.tap(anywhere());
      await press("Back to the game");
    },
    async () => {
      await press("Offer a draw");
      await press("Decline");
    },
    async () => {
      await hive.button("Settings").click();
      await page.getByLabel(pick(["Flat", "Pointy", "Dark", "Light", "Monochrome"])).check();
      await page.keyboard.press("Escape");
    },
    () => (random() < 0.3 ? hive.newGame(pick(["Classic", "Ultimate"])) : page.reload()),
  ];

  await hive.newGame("Ultimate");
  let longest = 0;
  for (let step = 0; step < STEPS; step++) {
    await pick(actions)();
    await expect(async () => {
      const id = await page.evaluate(() => JSON.parse(sessionStorage["hive.current"]));
      const moves = movesOf((await storedGames(page)).find((game) => game.id === id));
      const shown = (await hive.tiles()).map((tile) => tile.replace(/,\d$/, ""));
      expect(shown, `step ${step}`).toEqual(layOut(moves));
      longest = Math.max(longest, moves.length);
    }).toPass({ intervals: [20], timeout: 15_000 });
  }
  expect(longest).toBeGreaterThan(10);
});
