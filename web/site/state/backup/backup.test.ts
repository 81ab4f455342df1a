import { readFileSync } from "node:fs";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { file, pgnOf } from "../../../tests/library-page.ts";
import { seeded } from "../../../tests/seeded.ts";
import { studiesPage } from "../../../tests/studies-page.ts";

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => vi.restoreAllMocks());

const task = (signal = new AbortController().signal, hear = () => {}) => ({ signal, hear });
const backupOf = async (page) => {
  const { file, missing } = await page.writeBackup(task());
  expect(missing).toEqual([]);
  return new File([file], "all.zip");
};
const unzip = async (backup) => unzipSync(new Uint8Array(await backup.arrayBuffer()));

/** Few names and few games, so that most of them come twice. */
async function fillRandomly(page, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const some = (most) => Array.from({ length: 1 + Math.floor(random() * most) }, (_, at) => at);
  const name = () => pick(["Club", "Club", 'Zoë "Q" \\ }', "벌/여왕 🐝", "../a"]);
  const lines = some(3).map(() => {
    const session = page.Session.start(pick(Object.values(page.presets())));
    for (const _ of some(12)) session.play(pick(session.view.value.moves));
    return session.link();
  });
  const record = () => {
    const session = page.Session.fromLink(pick(lines)).value;
    session.setPlayerName("white", name());
    session.goTo(pick(session.order()));
    if (random() < 0.5) session.setComment(session.view.value.node, name());
    if (random() < 0.3) session.play(pick(session.view.value.moves));
    return session;
  };
  for (const at of some(4)) {
    await page.STORES.games.save(
      { id: `g${at}`, created: pick([1, 2]), updated: at, pgn: record().pgn(), undone: [] },
      [],
    );
  }
  await page.STORES.games.change("odd", (records) => records.put({ id: "odd", version: 99 }));
  for (const at of some(4)) {
    const [link, past] = [record().link(), [{ link: record().link() }]];
    await page.STORES.reviews.save(
      { id: `r${at}`, updated: at, link, past, coach: pick([undefined, { version: 1 }]) },
      [],
    );
  }
  for (const _ of some(3)) {
    const study = page.blankStudy(name());
    for (const _ of some(4)) {
      await page.openSession(record());
      await page.addChapter(study, name(), page.currentReview());
    }
  }
  for (const at of some(3)) {
    const games = some(6).map(() => `${record().pgn()}\n`);
    await page.importInto(
      { id: `c${at}`, name: name(), created: at },
      { files: [file("a.pgn", ...games)] },
    );
  }
  for (const at of some(3))
    page.tab.localStorage.setItem(`hive.any.${at}`, JSON.stringify({ version: 1, name: name() }));
  await page.saved();
}

/** All that is stored, without what belongs to one device. */
async function libraryOf(page) {
  const library = { keys: { ...page.tab.localStorage } };
  for (const [name, store] of Object.entries(page.STORES)) {
    library[name] = [];
    for (const { raw } of await store.all()) {
      const { past, future, imported, edition, unfinished, ...row } = raw;
      const links = [];
      if (name === "collections")
        for await (const block of page.linksOf(row.id)) links.push(...block);
      library[name].push({ ...row, links, unfinished: !!unfinished });
    }
  }
  return library;
}

/** Storage takes so many more records, and then none. */
function fillDiskAfter(room) {
  let left = room;
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...values) {
    if (left-- <= 0) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, values);
  });
}

test.each([1, 2, 3, 4])(
  "a random library comes back equal, also after a full disk (seed %i)",
  async (seed) => {
    const random = seeded(seed);
    const home = await studiesPage();
    await fillRandomly(home, random);
    const [wanted, backup] = [await libraryOf(home), await backupOf(home)];

    const away = await studiesPage();
    const counting = fillDiskAfter(Number.POSITIVE_INFINITY);
    for (const _twice of [1, 2]) {
      expect((await away.restoreBackup(backup, task())).missing).toEqual([]);
      expect(await libraryOf(away)).toEqual(wanted);
    }
    const writes = counting.mock.calls.length;
    counting.mockRestore();

    const cramped = await studiesPage();
    const full = fillDiskAfter(Math.floor((random() * writes) / 2));
    const { missing } = await cramped.restoreBackup(backup, task());
    full.mockRestore();
    const partial = await libraryOf(cramped);
    const lacking = (kind, store) =>
      wanted[store].flatMap((row) => {
        const isHere = partial[store].some(
          (each) => each.id === row.id && each.links.length === row.links.length,
        );
        return isHere ? [] : [{ kind, cause: "storage", ...(row.name && { name: row.name }) }];
      });
    const kinds = {
      games: "games",
      reviews: "reviews",
      study: "studies",
      collection: "collections",
    };
    const lost = Object.entries(kinds).flatMap(([kind, store]) => lacking(kind, store));
    expect(missing).not.toEqual([]);
    expect(missing).toEqual(expect.arrayContaining(lost));
    expect((await cramped.restoreBackup(backup, task())).missing).toEqual([]);
    expect(await libraryOf(cramped)).toEqual(wanted);
  },
);

test("with storage full, the notes on the screen are exported, as PGN too and without Undo's steps", async () => {
  const home = await studiesPage();
  await home.openPgn(pgnOf({}));
  const full = fillDiskAfter(0);
  home.session().setComment(1, "Unsaved");
  const backup = await backupOf(home);
  full.mockRestore();
  const files = await unzip(backup);
  expect(strFromU8(files["hive-backup/reviews.pgn"])).toContain("Unsaved");
  expect(strFromU8(files["hive-backup/data/reviews/1.json"])).not.toContain("past");
  expect(await (await studiesPage()).restoreBackup(backup, task())).toMatchObject({ reviews: 1 });
});

test("a restore names what a stop or a damaged file leaves out, and deleted things stay deleted", async () => {
  const home = await studiesPage();
  await home.openPgn(pgnOf({}));
  await home.comment("Mine");
  const [kept, gone] = [await home.studyOf(file("Kept", pgnOf({}))), home.blankStudy("Gone")];
  await home.addChapter(gone, "One", home.currentReview());
  await home.saved();
  await home.moveToTrash("studies", gone.id, gone.name);
  const backup = await backupOf(home);

  const away = await studiesPage();
  const stopper = new AbortController();
  const stopped = await away.restoreBackup(
    backup,
    task(stopper.signal, (progress) => progress > 0 && stopper.abort()),
  );
  expect(stopped.missing).toEqual([
    { kind: "study", name: kept.name, cause: "stopped" },
    { kind: "collection", name: "Kept", cause: "stopped" },
  ]);

  const files = await unzip(backup);
  delete files["hive-backup/data/reviews/1.json"];
  delete files["hive-backup/collections/1 Kept.pgn"];
  const damaged = await away.restoreBackup(file("again.zip", zipSync(files)), task());
  expect(damaged.missing.map(({ kind, cause }) => `${kind} ${cause}`)).toEqual([
    "reviews damaged",
    "collection damaged",
  ]);
  expect(await away.STORES.chapters.all()).toHaveLength(1);
  expect(await away.restoreBackup(file("cut.zip", backup.slice(0, -30)), task())).toBe("notBackup");
});

test("an old backup's two studies of one name stay two, however often it is imported", async () => {
  const old = JSON.parse(readFileSync("web/tests/released/0.2/backup.json", "utf8"));
  const study = old.collections.find(({ chapters }) => chapters);
  old.collections.push({ ...study, chapters: [{ ...study.chapters[0], title: "Other" }] });
  const page = await studiesPage();
  for (const _twice of [1, 2]) {
    expect(
      (await page.restoreBackup(file("old.json", JSON.stringify(old)), task())).missing,
    ).toEqual([]);
  }
  expect(await Promise.all((await page.readStudies()).map(page.titles))).toEqual([
    ["Main ideas"],
    ["Other"],
  ]);
  expect(await page.readCollections()).toMatchObject([{ name: "club", count: 3 }]);
});

test("the files of a backup have its date", async () => {
  const page = await studiesPage();
  vi.setSystemTime(new Date(2027, 0, 31, 23, 59));
  const header = new DataView(await (await backupOf(page)).arrayBuffer());
  vi.useRealTimers();
  expect(header.getUint16(10, true)).toBe((23 << 11) | (59 << 5));
  expect(header.getUint16(12, true)).toBe(((2027 - 1980) << 9) | (1 << 5) | 31);
});
