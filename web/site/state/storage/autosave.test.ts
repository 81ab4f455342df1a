import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Autosave, replayJournals, writeJournals } from "./autosave.ts";
import { SlowStorage } from "./connection.ts";

let local: Record<string, string>;
beforeEach(() => {
  local = Object.create({
    getItem: (key) => local[key] ?? null,
    setItem: (key, value) => Object.assign(local, { [key]: value }),
    removeItem: (key) => delete local[key],
  });
  vi.stubGlobal("localStorage", local);
});
afterEach(() => vi.unstubAllGlobals());

function setUp(stored?: string) {
  const store = {
    name: "games",
    format: { read: (fields) => fields, content: ({ text }) => text },
    save: vi.fn(async ({ id }, _known) => id),
  };
  const listener = { saved: vi.fn(), failed: vi.fn() };
  const autosave = new Autosave(store, "a", stored, listener);
  const save = (text) => autosave.save({ id: "a", text });
  return { store, listener, autosave, save };
}

test("states that come during a write are skipped for the latest", async () => {
  const { store, autosave, save } = setUp("0");
  await Promise.all([save("1"), save("2"), save("3")]);
  expect(store.save.mock.calls).toEqual([
    [{ id: "a", text: "1" }, ["0"]],
    [{ id: "a", text: "3" }, ["1"]],
  ]);
  expect(autosave.idle).toBe(true);
});

test("after a conflict it goes on under the copy's id", async () => {
  const { store, listener, save } = setUp("0");
  store.save.mockResolvedValueOnce("copy");
  await save("1");
  await save("2");
  expect(listener.saved).toHaveBeenCalledWith("copy");
  expect(store.save).toHaveBeenLastCalledWith({ id: "copy", text: "2" }, ["1"]);
});

test("a refused state goes into the journal, which the next visit stores and clears", async () => {
  const { store, listener, autosave, save } = setUp("0");
  store.save.mockRejectedValueOnce(new Error("full"));
  await save("1");
  expect([listener.failed.mock.calls, autosave.idle]).toEqual([[["refused"]], false]);
  writeJournals();
  expect(await replayJournals({ ...store, name: "reviews" })).toEqual(new Map());
  expect(await replayJournals(store)).toEqual(new Map([["a", { id: "a", text: "1" }]]));
  expect(store.save).toHaveBeenLastCalledWith({ id: "a", text: "1" }, ["0", null]);
  expect(Object.keys(local)).toEqual([]);
  autosave.abandon();
});

test("a write that finishes after the page was hidden takes its journal away", async () => {
  const saving = setUp().save("1");
  writeJournals();
  expect(Object.keys(local)).toEqual(["hive.unsaved.a"]);
  await saving;
  expect(Object.keys(local)).toEqual([]);
});

test("a slow database gets the state when it answers", async () => {
  const { store, listener, save } = setUp();
  store.save.mockRejectedValueOnce(new SlowStorage());
  await save("1");
  expect(listener.failed).toHaveBeenCalledWith("slow");
  await vi.waitFor(() => expect(listener.saved).toHaveBeenCalledWith("a"));
});
