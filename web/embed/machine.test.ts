import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fromDisk } from "../tests/from-disk.ts";
import { Machine } from "./machine.ts";
import { allAttributes } from "./markup.ts";

const OPENING = "wS1;bS1 wS1-;wQ -wS1;bQ bS1-";
const TWO_GAMES = '[White "Ann"]\n\n1. wS1 *\n\n[White "Cy"]\n\n1. wG1 2. bG1 wG1- *';

/** The host's files, by name. Anything else is a download of our own, and comes from the disk. */
let files: Record<string, string | Promise<string>>;
beforeEach(() => {
  files = {};
  vi.spyOn(console, "warn").mockImplementation(() => {});
  vi.stubGlobal("fetch", async (url: URL | string) => {
    const [, name] = String(url).split("https://host.test/");
    if (name === undefined) return fromDisk(url);
    return name in files ? new Response(await files[name]) : new Response("", { status: 404 });
  });
});
afterEach(() => vi.unstubAllGlobals());

/** A board with no page. `heard` takes the events since it was last called. */
function board(first, language = "en") {
  const events = [];
  const machine = new Machine({
    visible: signal(false),
    locale: () => ({ language }),
    srcBase: () => ({ url: "https://host.test/" }),
    show: () => {},
    emit: (type, detail) => events.push([type.slice(5), detail.attribute].join(" ").trim()),
  });
  let given = {};
  const set = (changes) => {
    given = { ...given, ...changes };
    machine.configure(allAttributes(given));
  };
  const heard = async () => {
    await vi.waitUntil(() => machine.state.kind !== "loading", { interval: 1, timeout: 20_000 });
    return events.splice(0);
  };
  set(first);
  return { machine, set, heard, ply: () => machine.activity?.session.view.peek().ply };
}

test("it waits for the rules once, and then follows its attributes at once", async () => {
  const { machine, set, heard, ply } = board({ moves: OPENING });
  expect(machine.state.kind).toBe("loading");
  expect(await heard()).toEqual(["ready"]);
  set({ ply: "3" });
  expect([ply(), await heard()]).toEqual([3, ["change"]]);
  set({ moves: "wG1", ply: "end" });
  expect([ply(), await heard()]).toEqual([1, ["ready"]]);
});

test("the reader's game outlasts a bad look, but not another position", async () => {
  const { machine, set, heard, ply } = board({ mode: "play" });
  await heard();
  machine.activity.play("wS1");
  set({ theme: "plaid" });
  set({ label: "The same fault" });
  expect(await heard()).toEqual(["move", "change", "error theme"]);
  set({ theme: "dark" });
  expect([ply(), await heard()]).toEqual([1, ["ready"]]);
  set({ rules: "ultimate" });
  expect(ply()).toBe(0);
});

test("a warning follows hive-ready, and comes once for each game", async () => {
  const { set, heard } = board({ moves: OPENING, marks: "bQ" });
  expect(await heard()).toEqual(["ready", "warning marks"]);
  set({ theme: "dark" });
  expect(await heard()).toEqual([]);
  set({ notation: "boom" });
  expect(await heard()).toEqual(["ready", "warning marks"]);
});

test("a file that failed is tried again, and its games are listed and picked", async () => {
  const { machine, set, heard, ply } = board({ src: "two.pgn", ply: "end" });
  expect(await heard()).toEqual(["error src"]);
  files["two.pgn"] = TWO_GAMES;
  machine.retry();
  await heard();
  expect(machine.state.content.games).toHaveLength(2);
  machine.pick(2);
  expect(ply()).toBe(2);
  set({ game: "1" });
  expect([ply(), machine.picked]).toEqual([1, 0]);
});

test("a download that is no longer wanted changes nothing", async () => {
  const { machine, set, heard } = board({ src: "absent.pgn" });
  const stopped = board({ src: "absent.pgn" });
  const waiting = board({ src: "absent.pgn" });
  set({ src: "", moves: OPENING });
  stopped.machine.stop();
  expect(await waiting.heard()).toEqual(["error src"]);
  expect(await heard()).toEqual(["ready"]);
  expect([machine.state.kind, stopped.machine.state.kind]).toEqual(["open", "loading"]);
});

test("a cue steps and draws, and a bad one is blamed on the control", async () => {
  const { machine, heard, ply } = board({ moves: OPENING });
  await heard();
  machine.cue({ ply: "2", marks: "bS1:red", arrows: "" });
  expect(machine.state.drawings.cued.marks).toEqual([{ kind: "red", cell: { q: 1, r: 0 } }]);
  machine.cue({ ply: "9", marks: "", arrows: "" });
  expect([ply(), await heard()]).toEqual([2, ["change", "warning data-hive-ply"]]);
});

test("a cue that is pressed while the file loads is followed when it opens", async () => {
  files["late.pgn"] = OPENING;
  const { machine, heard, ply } = board({ src: "late.pgn" });
  machine.cue({ ply: "2", marks: "", arrows: "" });
  machine.cue({ ply: "next", marks: "", arrows: "" });
  expect([await heard(), ply()]).toEqual([["ready", "change", "change"], 3]);
});

test("game chooses among the games of moves", async () => {
  const { set, heard, ply } = board({ moves: TWO_GAMES, game: "2", ply: "end" });
  expect([await heard(), ply()]).toEqual([["ready"], 2]);
  set({ game: "3" });
  expect(await heard()).toEqual(["error game"]);
});

test("a fault waits for the reader's language", async () => {
  const { machine, heard } = board({ theme: "plaid" }, "ko");
  expect(machine.state.kind).toBe("loading");
  expect(await heard()).toEqual(["error theme"]);
});
