import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { load, newDevice, newTab } from "../../../tests/device.ts";

vi.setConfig({ testTimeout: 60_000 });

const GAME = '[White "Ada"]\n\n1. wS1 2. bS1 wS1- 3. wQ -wS1 4. bQ bS1-';
const OTHER = "1. wG1 2. bA1 wG1-";

async function page(tab = newTab()) {
  await load(tab);
  const { currentReview } = await import("./current.ts");
  const { playTyped } = await import("../../../core/game/typed.ts");
  const { Picker } = await import("../../../core/game/picker.ts");
  const session = () => currentReview().session.value;
  const { reviews } = await import("../storage/saved-review.ts");
  return {
    ...(await import("./opening.ts")),
    ...(await import("../dialog.ts")),
    review: currentReview,
    state: () => currentReview().state.value,
    session,
    play: (move) => expect(playTyped(new Picker(session()), move, "standard")).toBe(true),
    comment: (text) => session().setComment(session().view.value.node, text),
    stored: (count) =>
      vi.waitFor(async () => {
        const rows = (await reviews.all()).map(({ raw }) => raw);
        expect(rows).toHaveLength(count);
        const { kept } = currentReview().state.value;
        if (kept) expect(rows).toContainEqual(expect.objectContaining(kept));
      }),
  };
}

test("an edit replaces the state, and Undo and Redo outlast a reload", async () => {
  const tab = newTab();
  const first = await page(tab);
  await first.openPgn(GAME, { ply: 2 });
  const before = Object.freeze(first.state());
  first.session().remove(first.session().view.value.node);
  expect(first.state().past).toEqual([{ link: before.link }]);
  await first.stored(1);

  const again = await page(tab);
  again.review().undo();
  expect(again.state().link).toBe(before.link);
  again.review().redo();
  expect(again.session().order()).toHaveLength(1);
  await again.stored(1);
});

test("stepping and replaying save nothing, and a run of typing is one step", async () => {
  const { openPgn, play, review, state, comment, stored } = await page();
  await openPgn(GAME, { ply: 1 });
  play("bS1 wS1-");
  await stored(0);
  expect(state().kept).toBeUndefined();
  for (const text of ["G", "Go", "Good"]) review().type("comment", () => comment(text));
  expect(state().past).toHaveLength(1);
});

test("a game comes back with its notes, at the move asked for, or as it was", async () => {
  const device = newDevice();
  const first = await page(newTab(device));
  await first.openPgn(GAME, { player: "black" });
  first.comment("Mine");
  await first.stored(1);

  const { openPgn, openOriginal, review, session, state } = await page(newTab(device));
  await openPgn(GAME, { ply: 3 });
  expect(state()).toMatchObject({ resumed: true, player: "black" });
  expect([session().view.value.ply, session().pgn()]).toEqual([3, expect.stringContaining("Mine")]);
  await openOriginal(review());
  expect(session().pgn()).not.toContain("Mine");
});

test("two tabs that change one review keep both versions", async () => {
  const device = newDevice();
  const tab = newTab(device);
  const one = await page(tab);
  await one.openPgn(GAME);
  one.comment("Both");
  await one.stored(1);
  const two = await page(newTab(device));
  await two.openSaved(one.state().kept.id);
  two.comment("Two");
  await two.stored(1);

  const back = await page(tab);
  back.comment("One");
  await back.stored(2);
  expect(back.state().kept.id).not.toBe(two.state().kept.id);
});

test("the game asked for last opens, and closes the dialog", async () => {
  const { openPgn, openBlank, session, dialog } = await page();
  const { rules } = session().view.value;
  dialog.value = { Shown: () => null };
  await Promise.all([openPgn(GAME), openBlank(rules)]);
  expect([session().order(), dialog.value, location.hash]).toEqual([[], undefined, "#/review"]);
});

test("a link stays in the address until an edit, and a cut one replaces nothing", async () => {
  const { openPgn, openAddress, linkFailure, session, state, comment, stored } = await page();
  await openPgn(GAME);
  const { link } = state();
  await openPgn(OTHER);
  await openAddress(link.slice(0, -3), "#/cut");
  expect(linkFailure.value({ language: "en" })).toMatch(/cut off/);
  expect(session().order()).toHaveLength(2);

  location.hash = `#/review?g=${link}`;
  await openAddress(link, location.hash);
  expect([linkFailure.value, session().playerName("white")]).toEqual([undefined, "Ada"]);
  comment("Changed");
  expect([location.hash, state().address]).toEqual(["#/review", undefined]);
  await stored(1);
});

test("a resignation goes with its move, and comes back with it", async () => {
  const { openPgn, review, session } = await page();
  await openPgn(`[Result "BlackWins"]\n[Termination "Resignation"]\n${GAME}`);
  session().remove(session().view.value.node);
  expect(session().pgn()).not.toContain("Resignation");
  review().undo();
  expect(session().pgn()).toContain("Resignation");
});

test("a walk through openings is saved only once something is written", async () => {
  const { openPgn, openBlank, review, session, state, play, comment, stored } = await page();
  await openPgn(GAME);
  review().walk(() => play("wA1 -wQ"));
  review().undo();
  expect(state().kept).toBeUndefined();

  await openBlank(session().view.value.rules, { walking: true });
  play("wS1");
  expect(state().kept).toBeUndefined();
  comment("Worth keeping");
  play("bG1 wS1-");
  await stored(1);
  expect(state().kept.link).toBe(state().link);
});

test("opening a game reads only its own review", async () => {
  const { openPgn, comment, stored, session } = await page();
  for (const [count, game] of [GAME, OTHER].entries()) {
    await openPgn(game);
    comment("Mine");
    await stored(count + 1);
  }
  const scans = ["getAll", "openCursor"].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
  await openPgn(GAME);
  expect(session().pgn()).toMatch(/Ada.*Mine/s);
  for (const scan of scans) expect(scan).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});

test("a review of release 0.2 is still found by its game", async () => {
  const { databases } = JSON.parse(readFileSync("web/tests/released/0.2/storage.json", "utf8"));
  const [old] = databases.hive.stores.reviews;
  const { openLink, state } = await page();
  const { reviews } = await import("../storage/saved-review.ts");
  await reviews.change(old.id, (records) => records.put(old));
  await openLink(old.source);
  expect(state()).toMatchObject({ kept: { id: old.id }, past: old.past, coach: old.coach });
});
