import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { BLACK_WINS } from "../../tests/games.ts";
import { moveSystems } from "./notations.ts";
import { openRecord, openText } from "./open.ts";
import { hasRest, loadRest, restartRules } from "./rest.ts";
import { presets, Session } from "./session.ts";
import { attemptOf, readMove } from "./typed.ts";
import { loadRules } from "./wasm.ts";

const serve = async (url) => new Response(readFileSync(`.${url}`));
const fetch = vi.fn(serve);
vi.stubGlobal("fetch", fetch);

function playOut() {
  const session = Session.start(presets().classic);
  for (const text of BLACK_WINS) session.play(attemptOf(readMove(session, text, "standard").value));
  return session;
}

test("a game goes on across the arrival of the rest, which outlasts a restart", async () => {
  await loadRules();
  const { ending } = playOut().view.value;
  expect(ending).toEqual({ winner: "black", how: "surround" });
  expect(openRecord(playOut().pgn()).order()).toHaveLength(BLACK_WINS.length);
  expect(() => playOut().entry(2, "clockwise")).toThrow(WebAssembly.RuntimeError);
  restartRules();

  const session = playOut();
  fetch.mockRejectedValueOnce(new Error("offline"));
  await expect(loadRest()).rejects.toThrow("offline");
  expect(hasRest.value).toBe(false);
  await loadRest();
  expect(hasRest.value).toBe(true);
  for (const { id } of moveSystems()) {
    const read = openText(session.handle.write(id).text, id);
    expect([read.error, read.session.order().length], id).toEqual([undefined, BLACK_WINS.length]);
  }

  const written = session.entry(2, "clockwise").spelt.text;
  restartRules();
  expect(playOut().entry(2, "clockwise").spelt.text).toBe(written);
});
