import { afterEach, expect, test, vi } from "vitest";
import { load, newDevice, newTab } from "../../../tests/device.ts";

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => vi.restoreAllMocks());

const HOUR_MS = 3_600_000;
const RECORDS = {
  games: { id: "g", created: 1, updated: 1, pgn: "1. wS1", undone: [] },
  reviews: { id: "r", updated: 1, link: "one" },
  studies: { id: "s", name: "Spiders", created: 1, updated: 1 },
  chapters: { id: "c", study: "s", title: "One", order: 0, updated: 1, link: "one" },
};

async function page(device = newDevice()) {
  await load(newTab(device));
  const stores = {
    ...(await import("./saved-game.ts")),
    ...(await import("./saved-review.ts")),
    ...(await import("./saved-study.ts")),
  };
  const rows = async (kind) => (await stores[kind].all()).map(({ raw }) => raw);
  return { ...(await import("./trash.ts")), stores, rows };
}

const later = (hours) => vi.spyOn(Date, "now").mockReturnValue(Date.now() + hours * HOUR_MS);

test.each(Object.keys(RECORDS))("%s come back in a later visit, as they were", async (kind) => {
  const device = newDevice();
  const first = await page(device);
  await first.stores[kind].save(RECORDS[kind], []);
  const before = await first.rows(kind);
  await first.moveToTrash(kind, RECORDS[kind].id, "Name");
  expect(await first.rows(kind)).toEqual([]);

  later(23);
  const { deletedThings, bringBack, rows } = await page(device);
  const [deleted] = await deletedThings();
  await Promise.all([bringBack(deleted), bringBack(deleted)]);
  expect([await rows(kind), await deletedThings()]).toEqual([before, []]);
});

test("after a day a study is erased with its chapters, unless it has been brought in again", async () => {
  const { stores, rows, moveToTrash, deletedThings } = await page();
  await stores.chapters.save(RECORDS.chapters, []);
  for (const left of [1, 0]) {
    await stores.studies.save(RECORDS.studies, []);
    await moveToTrash("studies", "s", "Spiders");
    if (left) await stores.studies.save(RECORDS.studies, []);
    later(25);
    expect(await deletedThings()).toEqual([]);
    expect(await rows("chapters")).toHaveLength(left);
  }
});

test("work that has taken a deleted record's place stays beside it", async () => {
  const { stores, rows, moveToTrash, bringBack } = await page();
  await stores.reviews.save(RECORDS.reviews, []);
  const deleted = await moveToTrash("reviews", "r", "Name");
  await stores.reviews.save({ ...RECORDS.reviews, link: "two" }, []);
  await bringBack(deleted);
  expect((await rows("reviews")).map(({ link }) => link).sort()).toEqual(["one", "two"]);
});

test("a full disk deletes nothing by halves, and still lets space be freed", async () => {
  const { stores, rows, moveToTrash, eraseAtOnce } = await page();
  await stores.reviews.save(RECORDS.reviews, []);
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  await expect(moveToTrash("reviews", "r", "Name")).rejects.toThrow("full");
  expect(await rows("reviews")).toHaveLength(1);
  await eraseAtOnce("reviews", "r");
  expect(await rows("reviews")).toEqual([]);
});
