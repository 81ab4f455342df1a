import { gzipSync, strToU8, zipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { loadFilesFromDisk } from "../../tests/files-module.ts";
import { batches } from "./batches.ts";
import { bytesOf, readFirstGame, readGames } from "./reader.ts";

beforeAll(loadFilesFromDisk);

const game = (white) => strToU8(`[White "${white}"]\n1. wS1 2. bS1 wS1-\n`);
const archive = (count) =>
  zipSync(Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.pgn`, game(n)])));

/** Runs a job on files that are given as their bytes, by name. */
function run(contents, job = {}) {
  const files = Object.keys(contents).map((name) => new File([], name));
  return [...batches({ files, want: "games", ...job }, ({ name }) => bytesOf(contents[name]))];
}

const told = (all) =>
  all.flatMap(({ found }) =>
    found.map((it) => it.game?.white ?? `${it.file}: ${it.failure.error}`),
  );

test("every kind of file gives its games or its fault, and a stray entry gives neither", () => {
  const docx = zipSync({ "word/document.xml": game("Nobody") });
  const zip = zipSync({ "a.pgn": game("Ada"), README: strToU8("Hi"), "notes.docx": docx });
  const all = run({ zip, gz: gzipSync(game("Ben")), cut: zip.subarray(0, 90), docx });
  expect(told(all)).toEqual(["Ada", "Ben", "cut: archiveDamaged", "docx: document"]);
  expect(all.at(-1)).toMatchObject({ progress: 1, done: true });
});

test("a file that the browser cannot read is named", () => {
  const read = () => {
    throw new DOMException("", "NotFoundError");
  };
  const job = { files: [new File([], "folder")], want: "games" };
  expect(told([...batches(job, () => ({ size: 4096, read }))])).toEqual(["folder: unreadable"]);
});

test("two workers share the games, and each game goes to one", () => {
  const files = { first: archive(5), second: game("Ada"), third: game("Ben") };
  const halves = [0, 1].map((index) => told(run(files, { share: { index, count: 2 } })));
  expect(halves).toEqual([
    ["0", "2", "4", "Ben"],
    ["1", "3", "Ada"],
  ]);
});

test("blocks hold the whole games, and the others are reported", () => {
  const zip = zipSync({ "a.pgn": game("Ada"), "b.pgn": strToU8("1. wS1 2. bS1 wQ-") });
  const all = run({ zip }, { want: "blocks" });
  expect(all.reduce((sum, { part }) => sum + part.count, 0)).toBe(1);
  expect(all.flatMap(({ found }) => found)).toMatchObject([
    { file: "b.pgn", game: { error: { error: "move" } } },
  ]);
});

test("entries can be had as text, by the start of their path", () => {
  const zip = zipSync({ "data/a.json": strToU8("{}"), "b.pgn": game("Ben") });
  const texts = run({ zip }, { want: "texts", within: "data/" }).flatMap(({ texts }) => texts);
  expect(texts).toEqual([{ file: "data/a.json", text: "{}" }]);
});

test("the page reads bytes and texts without a worker", () => {
  expect([...readGames("a.zip", archive(2))].map(({ file }) => file)).toEqual(["0.pgn", "1.pgn"]);
  expect(readFirstGame("Base;wS1\nBase;wG1")).toMatchObject({ plies: 1, more: true });
  expect(readFirstGame("")).toMatchObject({ error: { error: "empty" }, more: false });
});
