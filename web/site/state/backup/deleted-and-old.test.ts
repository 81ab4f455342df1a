/** Where the backup, the trash and what release 0.2 stored meet. */
import { afterEach, expect, test, vi } from "vitest";
import { newTab } from "../../../tests/device.ts";
import { file, pgnOf } from "../../../tests/library-page.ts";
import { studiesPage } from "../../../tests/studies-page.ts";

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => vi.restoreAllMocks());

const task = () => ({ signal: new AbortController().signal, hear() {} });
const backupOf = async (page) => new File([(await page.writeBackup(task())).file], "all.zip");
const club = () => file("Club.pgn", pgnOf({ White: "Ann" }), pgnOf({ White: "Bo" }));

function fillDisk() {
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
}

/** Leaves a collection and a study as release 0.2 listed them. */
async function storeAsBefore(tab, more = {}) {
  const page = await studiesPage(tab);
  const { id } = await page.bring(club());
  const [link] = await page.readLinks(id, 0);
  await page.collections.change(id, (records) => records.delete(id));
  const chapters = [{ title: "Main", link, ply: 2 }];
  for (const row of [
    { id, name: "Club", blocks: [2] },
    { id: "old-study", name: "Old", blocks: [], chapters },
  ]) {
    await page.libraryDatabase.transact(["collections"], "readwrite", ({ store }) =>
      store.put({ version: 1, created: 5, ...row, ...more }),
    );
  }
  return id;
}

test("a restore brings back a collection that lies in the trash", async () => {
  const page = await studiesPage();
  const { id } = await page.bring(club());
  const backup = await backupOf(page);
  const deleted = await page.moveToTrash("collections", id, "Club");
  expect(await page.restoreBackup(backup, task())).toMatchObject({ collections: 1, missing: [] });
  await page.erase(deleted);
  expect(await page.readCollections()).toMatchObject([{ id, count: 2, unfinished: false }]);
  expect((await page.exported(id)).match(/Ann|Bo/g).sort()).toEqual(["Ann", "Bo"]);
});

test("a backup from the middle of an import leaves the finished collection finished", async () => {
  const page = await studiesPage();
  const { id } = await page.bring(club());
  await page.changeCollection(id, { unfinished: true });
  const backup = await backupOf(page);
  await page.bring(club());
  await page.restoreBackup(backup, task());
  expect(await page.readCollections()).toMatchObject([{ unfinished: false }]);

  const away = await studiesPage();
  await away.restoreBackup(backup, task());
  expect(await away.readCollections()).toMatchObject([{ unfinished: true }]);
});

test("on a full disk, what release 0.2 stored opens, is exported, and can be erased", async () => {
  const tab = newTab();
  const id = await storeAsBefore(tab);
  const full = fillDisk();
  const page = await studiesPage(tab);
  const [study] = await page.readStudies();
  await page.openChapter((await page.chaptersOf(study))[0]);
  expect(page.session().view.value.ply).toBe(2);
  const backup = await backupOf(page);

  for (const [kind, key] of [
    ["collections", id],
    ["studies", study.id],
  ]) {
    await expect(page.moveToTrash(kind, key, "")).rejects.toMatchObject({
      name: "QuotaExceededError",
    });
    await page.eraseAtOnce(kind, key);
  }
  expect([await page.readCollections(), await page.readStudies()]).toEqual([[], []]);
  full.mockRestore();

  const away = await studiesPage();
  expect((await away.restoreBackup(backup, task())).missing).toEqual([]);
  expect(await away.readCollections()).toMatchObject([{ name: "Club", count: 2 }]);
  expect(await away.titles(study)).toEqual(["Main"]);
});

test("what release 0.2 had deleted is in the trash once, also if its move is cut short", async () => {
  const tab = newTab();
  const id = await storeAsBefore(tab, { deleted: Date.now() });
  const remove = IDBObjectStore.prototype.delete;
  const cut = vi.spyOn(IDBObjectStore.prototype, "delete").mockImplementation(function (key) {
    if (this.transaction.db.name === "hive-library") throw new DOMException("", "AbortError");
    return remove.call(this, key);
  });
  const visit = async () => {
    const page = await studiesPage(tab);
    expect([await page.readCollections(), await page.readStudies()]).toEqual([[], []]);
    return page;
  };
  await visit();
  cut.mockRestore();
  const page = await visit();
  const deleted = await page.deletedThings();
  expect(deleted).toHaveLength(2);
  for (const each of deleted) await page.bringBack(each);
  expect(await page.rows(id)).toHaveLength(2);
  expect(await page.titles({ id: "old-study" })).toEqual(["Main"]);
});

test.each([
  ["deleted", ["One", "Two"]],
  ["erased", ["One"]],
])("a chapter comes back into a study that has been %s since", async (fate, titles) => {
  const page = await studiesPage();
  const study = await page.studyOf(file("a", pgnOf({ Chapter: "One" }), pgnOf({ Chapter: "Two" })));
  const chapter = await page.moveToTrash("chapters", (await page.chaptersOf(study))[0].id, "One");
  const whole = await page.moveToTrash("studies", study.id, study.name);
  if (fate === "erased") await page.erase(whole);
  await page.bringBack(chapter);
  expect(await page.titles(study)).toEqual(titles);
  expect(await page.deletedThings()).toEqual([]);
});

test("a restore says when it passes over a chapter for a later version here", async () => {
  const page = await studiesPage();
  const study = await page.studyOf(file("a", pgnOf({ Chapter: "One" })));
  const backup = await backupOf(page);
  await page.openChapter((await page.chaptersOf(study))[0]);
  await page.comment("Later");
  expect(await page.restoreBackup(backup, task())).toMatchObject({ chapters: 0, newerHere: 1 });
});
