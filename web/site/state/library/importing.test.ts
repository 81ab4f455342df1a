import { readFileSync } from "node:fs";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { newTab } from "../../../tests/device.ts";
import { file, libraryPage, pgnOf } from "../../../tests/library-page.ts";

// The first load compiles the modules.
beforeAll(() => libraryPage().then(() => {}), 60_000);
afterEach(() => vi.restoreAllMocks());

const between = (White, Black = "Ben") => pgnOf({ White, Black, Result: "1-0" });
const many = (count, tags = {}) =>
  Array.from({ length: count }, (_, n) => pgnOf({ White: `P${n}`, ...tags }, "1. wS1"));

/** Storage refuses every block after the first `blocks`. */
function fillDisk(blocks) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (record) {
    if (this.name === "links" && record.id[1] >= blocks)
      throw new DOMException("", "QuotaExceededError");
    return put.call(this, record);
  });
}

test("a game belongs to every collection that brought it, and counts once in all", async () => {
  const { bring, rows, moveToTrash, erase, bringBack } = await libraryPage();
  const small = await bring(file("small.pgn", between("Ann")));
  const large = await bring(file("large.pgn", between("Ann"), between("Cy")));
  expect(large).toMatchObject({ state: "done", read: 2, added: 1 });
  expect(await rows("all")).toHaveLength(2);

  await erase(await moveToTrash("collections", small.id, "small"));
  expect(await rows(large.id)).toHaveLength(2);
  const deleted = await moveToTrash("collections", large.id, "large");
  expect(await rows("all")).toEqual([]);
  await bringBack(deleted);
  expect(await rows("all")).toHaveLength(2);
});

test("a game downloaded midway and again at its end is the longer one", async () => {
  const { bring, rows } = await libraryPage();
  await bring(file("midway.pgn", pgnOf({ White: "Ann", Black: "Ben" }, "1. wS1")));
  expect(await bring(file("end.pgn", between("Ann")))).toMatchObject({ read: 1, added: 0 });
  expect(await rows("all")).toMatchObject([{ plies: 3, result: "white" }]);
});

test("an unfinished import is known by its file, and not by its name", async () => {
  const { bring, readCollections } = await libraryPage();
  const full = fillDisk(1);
  const first = await bring(file("games.pgn", ...many(700)));
  expect(first).toMatchObject({ state: "refused", added: 500 });
  full.mockRestore();
  await bring(file("games.pgn", between("Ann")));
  expect(await readCollections()).toMatchObject([{ count: 500, unfinished: true }, { count: 1 }]);

  const rest = await bring(file("games (1).pgn", ...many(700)));
  expect(rest).toMatchObject({ id: first.id, state: "done", read: 700, added: 200 });
  expect(await readCollections()).toMatchObject([{ count: 700, unfinished: false }, { count: 1 }]);
});

test("a collection's tab counts what its list does, also after a tab closed during its import", async () => {
  const before = await libraryPage();
  const { id } = await before.bring(file("a.pgn", between("Ann"), between("ANN"), between("Cy")));
  await before.changeCollection(id, { count: 3, unfinished: true });
  const { rows, readCollections } = await libraryPage(before.tab);
  expect(await rows(id)).toHaveLength(2);
  expect(await readCollections()).toMatchObject([{ count: 2 }]);
});

test("two workers share a large file, and its games keep their order", async () => {
  const { bring, worker, rows, changeQuery } = await libraryPage();
  const { id } = await bring(file("large.pgn", ...many(1600, { Site: "x".repeat(300) })));
  expect(worker.started).toBe(2);
  changeQuery(id, {}, { column: "added", falling: false });
  expect((await rows(id)).map(({ white }) => white)).toEqual(many(1600).map((_, n) => `P${n}`));
});

test("an import that stops says whose fault that was, and leaves no empty collection", async () => {
  const { bring, worker, ReaderFailed, readCollections } = await libraryPage();
  const reported = vi.fn();
  vi.stubGlobal("reportError", reported);
  const state = async () => (await bring(file("a.pgn", between("Ann")))).state;
  worker.fault = new ReaderFailed();
  expect(await state()).toBe("unread");
  worker.fault = new TypeError();
  expect(await state()).toBe("failed");
  worker.fault = undefined;
  fillDisk(0);
  expect(await state()).toBe("refused");
  expect(reported.mock.calls).toEqual([[expect.any(TypeError)]]);
  expect(await readCollections()).toEqual([]);
});

test("a game that cannot be read to its end is reported and not stored", async () => {
  const { bring } = await libraryPage();
  const report = await bring(file("a.pgn", between("Ann"), pgnOf({}, "1. wS1 2. bG1 wQ-")));
  expect(report).toMatchObject({
    read: 1,
    failed: 1,
    troubles: [{ file: "a.pgn", link: expect.any(String), error: { error: "move" } }],
  });
});

test("files opened in Review outlast a reload, and join the library only when kept", async () => {
  const before = await libraryPage();
  await before.openAsList([file("old.pgn", between("Di"), between("Ed"))]);
  await before.openAsList([file("club.pgn", between("Ann"), between("Cy"))]);
  before.changeQuery("opened", { search: "cy" });

  const { rows, keepOpenedList, readCollections, collections } = await libraryPage(before.tab);
  expect(await rows("opened")).toMatchObject([{ white: "Cy" }]);
  expect([await rows("all"), await readCollections()]).toEqual([[], []]);
  expect(await collections.all()).toHaveLength(1);
  await keepOpenedList();
  expect(await readCollections()).toMatchObject([{ name: "club", count: 2 }]);
  expect(await rows("all")).toHaveLength(2);
});

test("files open in Review although storage is full", async () => {
  const { openAsList, rows, keepOpenedList } = await libraryPage();
  fillDisk(1);
  await openAsList([file("club.pgn", ...many(600))]);
  expect(await rows("opened")).toHaveLength(600);
  await expect(keepOpenedList()).rejects.toThrow();
});

test("a collection of release 0.2 opens whole, also on a full disk, and is brought up to date once", async () => {
  const tab = newTab();
  const stored = JSON.parse(
    readFileSync("web/tests/released/0.2/storage.json", "utf8"),
    (_, value) =>
      value?.typed
        ? new globalThis[value.typed](new Uint8Array(Buffer.from(value.base64, "base64")).buffer)
        : value,
  );
  const { stores } = stored.databases["hive-library"];
  stores.collections.push({
    version: 1,
    id: "gone",
    name: "old",
    created: 1,
    blocks: [],
    deleted: 1,
  });
  const opening = tab.indexedDB.open("hive-library", 1);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { keyPath: "id" });
      for (const row of rows) store.put(row);
    }
  };

  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const full = await libraryPage(tab);
  const refusing = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  const [unmoved] = await full.readCollections();
  expect(await full.rows(unmoved.id)).toHaveLength(3);
  refusing.mockRestore();

  const writes = vi.spyOn(IDBObjectStore.prototype, "put");
  for (const isFirst of [true, false]) {
    const { readCollections, loadList, deletedThings } = await libraryPage(tab);
    writes.mockClear();
    const [club, ...others] = await readCollections();
    expect([club, others]).toMatchObject([{ name: "club", count: 3 }, []]);
    const list = await loadList(club.id);
    await list.loadPositions();
    expect(
      list
        .rows(0, 9)
        .map(({ white }) => white)
        .sort(),
    ).toEqual(["Eve", "Fay", "Zoë"]);
    const { Session, presets } = await import("../../../core/game/session.ts");
    const { total } = list.index.explore(Session.start(presets().ultimate).link(), 0);
    expect(total).toEqual({ games: 3, white: 1, draws: 1, black: 1 });
    expect(await deletedThings()).toMatchObject([{ name: "old" }]);
    expect(writes.mock.calls.length > 0).toBe(isFirst);
  }
});
