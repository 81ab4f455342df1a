import { beforeAll, expect, test } from "vitest";
import { file, libraryPage, pgnOf } from "../../../tests/library-page.ts";

// The first load compiles the modules.
beforeAll(() => libraryPage().then(() => {}), 60_000);

const whites = (rows) => rows.map(({ white }) => white);

async function play(...games) {
  const { games: store } = await import("../storage/saved-game.ts");
  for (const [at, { tags, ...more }] of games.entries()) {
    const pgn = pgnOf(tags, "1. wS1\n2. bG1 wS1-");
    await store.save(
      { id: `own${at}`, created: 1000 * at, updated: at, pgn, undone: [], ...more },
      [],
    );
  }
}

test("a filter and an order belong to one list, and outlast a reload", async () => {
  const before = await libraryPage();
  await play({ tags: { White: "Me" } });
  const { id } = await before.bring(
    file("a.pgn", ...["Cy", "Ann", "Bo"].map((White) => pgnOf({ White }))),
  );
  before.changeQuery(id, { without: "bo" }, { column: "white", falling: false });

  const { rows, clearQuery, tab } = await libraryPage(before.tab);
  expect(whites(await rows(id))).toEqual(["Ann", "Cy"]);
  expect(whites(await rows("mine"))).toEqual(["Me"]);
  expect(await rows("all")).toHaveLength(4);
  clearQuery(id);
  expect(await rows(id)).toHaveLength(3);
  expect(Object.keys(tab.localStorage)).not.toContain(`hive.list.${id}`);
});

test("Export writes the games shown, with their copies that have notes", async () => {
  const { bring, changeQuery, exported, rows } = await libraryPage();
  const noted = (note) => pgnOf({ White: "Finch, Oda" }, `1. wS1 {${note}}`);
  const { id } = await bring(
    file("a.pgn", pgnOf({ White: "Marr, Ilse" }), noted("Good"), noted("Bad")),
  );
  changeQuery(id, { without: "Marr, Ilse" });
  expect(await rows(id)).toMatchObject([{ white: "Finch, Oda", copies: [{}] }]);
  expect((await exported(id)).match(/Marr|Good|Bad/g)).toEqual(["Good", "Bad"]);
});

test("a date filter says how many undated games it hides, and names an ambiguous date", async () => {
  const { bring, changeQuery, loadList } = await libraryPage();
  const dates = ["25.04.2024", "2023.01.01", "03/04/2024", ""];
  const { id } = await bring(
    file("a.pgn", ...dates.map((date, Round) => pgnOf({ Date: date, Round }))),
  );
  changeQuery(id, { since: "2024-01-01" });
  expect((await loadList(id)).select()).toEqual({ count: 1, undated: 2, unreadDate: "03/04/2024" });
});

test("two games played here stay two, also once they are exported and imported", async () => {
  const here = await libraryPage();
  const game = { tags: { White: "Ann", Black: "Ben", Result: "1-0" } };
  await play(game, game);
  const exported = file("mine.pgn", await here.exported("mine"));
  expect(await here.bring(exported)).toMatchObject({ read: 2, added: 0 });
  expect(await (await libraryPage()).bring(exported)).toMatchObject({ added: 2 });
});

test("Export leaves out a game that is rated or without help, until it has ended", async () => {
  const { countLeftOut, exported, loadList } = await libraryPage();
  await play(
    { tags: { White: "Ann" }, fair: true },
    { tags: { White: "Bo" }, rated: true },
    { tags: { White: "Cy" } },
    { tags: { White: "Di", Result: "1-0" }, fair: true, rated: true },
  );
  for (const id of ["mine", "all"])
    expect((await exported(id)).match(/Ann|Bo|Cy|Di/g).sort()).toEqual(["Cy", "Di"]);
  expect(countLeftOut(await loadList("mine"))).toBe(2);
});

test("a game that is being played without help is listed, but no explorer counts it", async () => {
  const { loadList } = await libraryPage();
  await play({ tags: { White: "Ann" }, fair: true }, { tags: { White: "Cy" } });
  const { Session, presets } = await import("../../../core/game/session.ts");
  for (const [id, listed] of [
    ["mine", 2],
    ["all", 1],
  ]) {
    const list = await loadList(id);
    await list.loadPositions();
    expect(list.select().count).toBe(listed);
    expect(whites(list.index.explore(Session.start(presets().classic).link(), 9).games)).toEqual([
      "Cy",
    ]);
  }
});
