import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { Connection } from "./connection.ts";

function connect(name) {
  const upgrade = vi.fn(({ db }) => db.createObjectStore("rows", { keyPath: "id" }));
  const connection = new Connection(name, 1, upgrade);
  const write = (work) => connection.transact(["rows"], "readwrite", work);
  const ids = () => write((transaction) => transaction.objectStore("rows").getAllKeys());
  return { upgrade, write, ids };
}

const put = (id) => (transaction) => transaction.objectStore("rows").put({ id });

test("a connection that died without a word is opened again", async () => {
  const { upgrade, write, ids } = connect("died");
  const db = await write(async (transaction) => transaction.db);
  db.close();
  await write(put("a"));

  const lost = new DOMException("Connection to Indexed Database server lost", "UnknownError");
  await write(vi.fn(put("b")).mockRejectedValueOnce(lost));
  expect(await ids()).toEqual(["a", "b"]);
  expect(upgrade).toHaveBeenCalledTimes(1);
});

test("work that fails midway leaves nothing, and is not tried again", async () => {
  const { write, ids } = connect("full");
  const work = vi.fn(async (transaction) => {
    await put("a")(transaction);
    throw new DOMException("Full", "QuotaExceededError");
  });
  await expect(write(work)).rejects.toThrow("Full");
  expect(work).toHaveBeenCalledTimes(1);
  expect(await ids()).toEqual([]);
});
