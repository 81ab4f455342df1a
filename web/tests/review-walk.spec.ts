import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { GameHandle, initSync } from "../generated/game.js";
import { storedReviews } from "./database.ts";
import { Driver } from "./driver.ts";
import { expect, test } from "./fixtures.ts";
import { BEFORE_A_THROW, BLACK_WINS } from "./games.ts";
import { comment, drop, pgn } from "./reviewing.ts";
import { seeded } from "./seeded.ts";

const STEPS = 60;
const GAMES = {
  Ada: pgn(BLACK_WINS.slice(0, -1), { White: "Ada", Result: "BlackWins", Termination: "Time" }),
  Bo: pgn(BEFORE_A_THROW, { White: "Bo" }),
};
const ARCHIVE = zipSync({ "1.pgn": strToU8(GAMES.Ada), "2.pgn": strToU8(GAMES.Bo) });

const pgnOf = ({ link }) => GameHandle.fromLink(link).pgn();
const nameIn = (record) => /\[White "(\w+)"/.exec(record)?.[1];

/** A tab, with the states of the record that it has seen and that Undo and Redo must bring back. */
class Tab {
  record = "";
  past = [];
  future = [];

  constructor(page) {
    this.page = page;
    this.hive = new Driver(page);
  }

  async shown() {
    const { link } = await this.page.evaluate(() => JSON.parse(sessionStorage["hive.review"]));
    return GameHandle.fromLink(link);
  }

  async reload() {
    await this.page.reload();
    await expect(this.hive.button("Game details")).toBeVisible();
  }

  async sleep() {
    await this.hive.devtools("Page.setWebLifecycleState", { state: "frozen" });
    await this.hive.devtools("Page.setWebLifecycleState", { state: "active" });
    await this.hive.devtools("Emulation.setFocusEmulationEnabled", { enabled: true });
  }
}

test("a random walk over Review loses nothing that Undo cannot bring back", async ({
  hive,
  page,
  context,
  site,
}) => {
  test.slow();
  initSync({ module: readFileSync("web/generated/game_bg.wasm") });
  const random = seeded(Number(process.env.WALK_SEED ?? 7));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const tabs = [new Tab(page), new Tab(await context.newPage())];
  /** Each game as it was last changed, in either tab. */
  const latest = {};
  /** The comments that were typed, but for those that were undone and then given up. */
  const comments = new Set();
  const counts = { edit: 0, undo: 0, reopen: 0 };

  const changed = (tab, record) => {
    tab.record = record;
    latest[nameIn(record)] = { record, past: [...tab.past], future: [...tab.future] };
  };
  /** However it is tapped, an edit is one step. */
  const edit = (act) => async (tab, step) => {
    await act(tab, step);
    if (random() < 0.25) await tab.reload();
    const record = (await tab.shown()).pgn();
    if (record === tab.record) return;
    const kept = [...tab.past, tab.record].join();
    for (const text of comments) {
      if (tab.future.join().includes(text) && !kept.includes(text)) comments.delete(text);
    }
    tab.past.push(tab.record);
    tab.future = [];
    changed(tab, record);
    counts.edit++;
  };
  const travel = (button, from, to) => async (tab) => {
    if (tab[from].length === 0) return expect(tab.hive.button(button)).toBeDisabled();
    await tab.hive.button(button).click();
    tab[to].push(tab.record);
    changed(tab, tab[from].pop());
    counts.undo++;
  };
  const opened = async (tab, name) => {
    await expect(tab.page.getByRole("heading", { name: `${name} – Black` })).toBeVisible();
    const original = { record: GameHandle.fromPgn(GAMES[name]).pgn(), past: [], future: [] };
    Object.assign(tab, structuredClone(latest[name] ?? original));
    if (latest[name]) counts.reopen++;
  };
  const openFromList = async (tab) => {
    const name = pick(Object.keys(GAMES));
    await drop(tab.page, "games.zip", ARCHIVE);
    await tab.page.getByRole("button", { name: new RegExp(`^Open ${name}`) }).click();
    await opened(tab, name);
  };
  const tapTwice = (name) => (tab) => tab.hive.button(name).dblclick({ force: true });

  const playMove = edit(async (tab) => {
    const move = pick((await tab.shown()).completions("standard"));
    if (move?.piece && !(await tab.shown()).view().ending) await tab.hive.type([move.text]);
  });
  const addComment = edit(async (tab, step) => {
    await comment(tab.page, `n${step}.`);
    comments.add(`n${step}.`);
  });
  const actions = [
    ...Array(3).fill(playMove),
    ...Array(3).fill(addComment),
    ...Array(2).fill(edit(tapTwice("Delete"))),
    edit(async (tab) => (await tab.hive.button("Promote").count()) && tapTwice("Promote")(tab)),
    ...Array(3).fill(travel("Undo", "past", "future")),
    ...Array(2).fill(travel("Redo", "future", "past")),
    ...Array(3).fill(tapTwice("Step back")),
    tapTwice("Step forward"),
    (tab) => tab.reload(),
    (tab) => tab.sleep(),
    openFromList,
    async (tab) => {
      const [button, name] = nameIn(tab.record) === "Ada" ? ["Next", "Bo"] : ["Previous", "Ada"];
      if ((await tab.hive.button(`${button} game`).count()) === 0) return openFromList(tab);
      await tab.hive.button(`${button} game`).click();
      await opened(tab, name);
    },
  ];

  await tabs[1].page.goto(site.url);
  await expect(tabs[1].hive.canvas).toBeVisible();
  await expect(hive.canvas).toBeVisible();
  for (const tab of tabs) await openFromList(tab);
  let [tab] = tabs;
  for (let step = 0; step < STEPS; step++) {
    if (random() < 0.2) tab = pick(tabs);
    await tab.page.bringToFront();
    await pick(actions)(tab, step);
    await expect(async () => {
      const shown = await tab.shown();
      expect(shown.pgn(), `step ${step}`).toBe(tab.record);
      expect(await tab.hive.tiles()).toHaveLength(shown.view().tiles.length);
      const stored = await storedReviews(tab.page);
      for (const { record } of Object.values(latest)) expect(stored.map(pgnOf)).toContain(record);
      const reachable = stored.flatMap((each) => [each, ...each.past, ...each.future]).map(pgnOf);
      for (const text of comments) expect(reachable.join(), `step ${step}`).toContain(text);
    }).toPass({ intervals: [20], timeout: 15_000 });
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
});
