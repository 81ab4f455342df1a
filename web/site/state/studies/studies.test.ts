import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { newDevice, newTab } from "../../../tests/device.ts";
import { file, pgnOf } from "../../../tests/library-page.ts";
import { hasShared, sharedFile, studiesPage } from "../../../tests/studies-page.ts";

vi.setConfig({ testTimeout: 60_000 });
beforeEach(() => {
  let now = 1_800_000_000_000;
  vi.spyOn(Date, "now").mockImplementation(() => now++);
});
afterEach(() => vi.restoreAllMocks());

const FORKED = "1. wS1 2. bG1 wS1- (2. bA1 wS1- 3. wB1 -wS1) 3. wQ -wS1";

/** Three chapters from one game, of one title, which open at three moves. One is in the variation. */
async function author(tab = newTab()) {
  const page = await studiesPage(tab);
  const study = page.blankStudy("Spiders");
  await page.openPgn(FORKED);
  const nodes = page.session().order().filter(Number.isInteger);
  for (const node of [nodes[0], nodes[3], nodes[4]]) {
    page.session().goTo(node);
    await page.addChapter(study, "Same", page.currentReview());
    await page.saved();
  }
  return { ...page, study };
}

const shape = (chapters) => chapters.map(({ id, title, link }) => ({ id, title, link }));

test("edits save into the open chapter, which keeps its opening move and its new title", async () => {
  const page = await author();
  const [, second] = await page.chaptersOf(page.study);
  await page.openChapter(second);
  const opening = page.session().view.value.tiles;
  await page.renameChapter(page.study, second.id, "Renamed");
  page.session().promote(page.session().view.value.node);
  page.session().goTo(page.ROOT);
  await page.comment("Only here");

  expect(await page.titles(page.study)).toEqual(["Same", "Renamed", "Same"]);
  expect((await (await page.fileOf(page.study)).text()).match(/Only here/g)).toHaveLength(1);
  expect(await page.STORES.reviews.all()).toEqual([]);
  await page.openChapter(second);
  expect(page.session().view.value.tiles).toEqual(opening);
});

test("two tabs that change one chapter keep both versions, side by side", async () => {
  const device = newDevice();
  const tab = newTab(device);
  const { study, chaptersOf, openChapter } = await author(tab);
  const [first] = await chaptersOf(study);
  await openChapter(first);
  const other = await studiesPage(newTab(device));
  await other.renameChapter(study, first.id, "First");
  await other.openChapter(first);
  await other.comment("Theirs");
  const back = await studiesPage(tab);
  await back.comment("Ours");
  expect(await back.titles(study)).toEqual(["First", "First", "Same", "Same"]);
});

test("a study's file brings it back, a later copy updates it, and an earlier one changes nothing", async () => {
  const home = await author();
  const { study } = home;
  const [first, second, third] = await home.chaptersOf(study);
  const earlier = await home.fileOf(study);
  await home.openChapter(first);
  await home.comment("Better");
  await home.moveToTrash("chapters", second.id, "Same");
  await home.moveChapter(study, third.id, -1);
  await home.renameChapter(study, third.id, "Now first");
  await home.renameStudy(study, "Spiders 2");
  const [later, wanted] = [await home.fileOf(study), shape(await home.chaptersOf(study))];

  const away = await studiesPage();
  await away.importStudies(earlier);
  expect(shape(await away.chaptersOf(study))).toEqual(shape([first, second, third]));
  expect((await away.importStudies(later)).imports).toMatchObject([{ advanced: 1, removed: 1 }]);
  expect(shape(await away.chaptersOf(study))).toEqual(wanted);
  expect(await away.deletedThings()).toMatchObject([{ kind: "chapters" }]);

  expect((await away.importStudies(earlier)).imports).toMatchObject([{ added: 1, newerHere: 1 }]);
  expect(shape(await away.chaptersOf(study))).toEqual(expect.arrayContaining(wanted));
  expect(await away.readStudies()).toMatchObject([{ name: "Spiders 2" }]);
});

test("a reader's own notes outlast the same copy and a later one", async () => {
  const home = await author();
  const [first] = await home.chaptersOf(home.study);
  const earlier = await home.fileOf(home.study);
  await home.openChapter(first);
  await home.comment("Teacher");
  const later = await home.fileOf(home.study);

  const away = await studiesPage();
  await away.importStudies(earlier);
  await away.openChapter(first);
  await away.comment("Pupil");
  for (const copy of [earlier, later, later]) await away.importStudies(copy);
  const text = await (await away.fileOf(home.study)).text();
  expect(text.match(/Teacher|Pupil/g)).toEqual(["Teacher", "Pupil"]);
});

test("files have the coach's verdicts, and a study's own file changes nothing in it", async () => {
  const home = await author();
  const { gameData, mainLine } = await import("../../../core/game/lines.ts");
  const judge = async () => {
    const { moves } = gameData(home.session(), mainLine(home.session()).at(-1));
    const line = { moves: [], evaluation: { white: 0 } };
    const judgement = { verdict: "best", isOnlyMove: true, cost: 0, reasons: [] };
    const judged = { move: moves[0], judgement: { ...judgement, best: line, played: line } };
    home.currentReview().keepReport({ version: 1, moves: [judged] });
    await home.saved();
  };
  await home.openChapter((await home.chaptersOf(home.study))[1]);
  const { ply, tiles } = home.session().view.value;
  await judge();
  await home.openPgn(FORKED);
  await judge();
  expect(await home.exported("reviews")).toContain("wS1!");

  const [before, written] = [await home.chaptersOf(home.study), await home.fileOf(home.study)];
  const text = await written.text();
  expect(text.match(/wS1!/g)).toHaveLength(1);
  expect((await home.importStudies(written)).imports).toMatchObject([{ added: 0, advanced: 0 }]);
  expect(shape(await home.chaptersOf(home.study))).toEqual(shape(before));

  const away = await studiesPage();
  await away.importStudies(written);
  expect(await (await away.fileOf(home.study)).text()).toBe(text);
  await away.openChapter(before[1]);
  expect(away.session().view.value).toMatchObject({ ply, tiles, onMainLine: false });
});

test("a file that is cut off removes no chapter, and says so", async () => {
  const home = await author();
  const text = await (await home.fileOf(home.study)).text();
  const away = await studiesPage();
  await away.importStudies(file("whole.pgn", text));
  const { failures } = await away.importStudies(
    file("cut.pgn", text.slice(0, text.lastIndexOf("wS1") + 1)),
  );
  expect([failures.length, (await away.titles(home.study)).length]).toEqual([1, 3]);
});

test("without IDs, a study is known by all its chapters and not by its name", async () => {
  const page = await studiesPage();
  for (const ChapterName of ["One", "One", "Two"]) {
    await page.importStudies(
      file("a.pgn", pgnOf({ StudyName: "Same", ChapterName }), pgnOf({ Event: "More" })),
    );
  }
  const titles = await Promise.all((await page.readStudies()).map(page.titles));
  expect(titles).toEqual([
    ["One", "More"],
    ["Two", "More"],
  ]);
});

test("a study of release 0.2 moves once, with the notes that its chapters showed", async () => {
  const tab = newTab();
  const old = await studiesPage(tab);
  await old.openPgn(FORKED, { ply: 0 });
  const { link } = old.currentState();
  await old.comment("Shown");
  const chapters = [{ title: "Main", link, ply: 2 }];
  const row = { version: 1, id: "old", name: "Old", created: 5, blocks: [], chapters };
  await old.libraryDatabase.transact(["collections"], "readwrite", ({ store }) => store.put(row));

  const page = await studiesPage(tab);
  const [study] = await page.readStudies();
  await page.openChapter((await page.chaptersOf(study))[0]);
  expect([page.session().view.value.ply, page.session().pgn()]).toEqual([
    2,
    expect.stringContaining("Shown"),
  ]);
  await page.moveToTrash("studies", "old", "Old");
  expect(await (await studiesPage(tab)).readStudies()).toEqual([]);
});

test("games of the same moves make a chapter each", async () => {
  const { studyOf, titles } = await studiesPage();
  const study = await studyOf(
    file("a.pgn", pgnOf({ Chapter: "A", Event: "E" }), pgnOf({ Chapter: "B", Event: "E" })),
  );
  expect(await titles(study)).toEqual(["A", "B"]);
});

describe.skipIf(!hasShared)("the shared collections", () => {
  test.each([
    ["marks", ["Idea", "Idea, corrected"]],
    ["chapters", ["Plan one", "Plan two", "Plan three"]],
    ["chapter-names", ["Ladybug start", "Hopper start"]],
  ])("%s makes a study", async (name, wanted) => {
    const { studyOf, titles } = await studiesPage();
    expect(await titles(await studyOf(sharedFile(name)))).toEqual(wanted);
  });
});
