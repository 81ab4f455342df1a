/** Reads one import away from the page, and hands it over block by block. */
import init, { Indexer } from "../../generated/files.js";
import { loadWasm } from "../download.ts";
import { GAME_FILE, NOT_A_GAME } from "./files.ts";
import type { Delivery, ImportJob, Source, Trouble } from "./import-protocol.ts";
import { piecesOf } from "./stream.ts";

const BLOCK_GAMES = 500;
const DELIVER_EVERY_MS = 700;

let answered = (): void => {};

async function addGames(bytes: Uint8Array, indexer: Indexer): Promise<Trouble["failure"][]> {
  const recoded = async (): Promise<Uint8Array> =>
    (await (await import("./charsets.ts")).recode(bytes)).bytes;
  return indexer.read(bytes) ?? indexer.read(await recoded()) ?? [{ error: "unreadable" }];
}

/** Adds to the indexer, and yields what went wrong and the progress. */
async function* read(source: Source, indexer: Indexer): AsyncGenerator<[Trouble[], number]> {
  if ("links" in source) {
    const damaged: Trouble = { file: "", failure: { error: "noGame" } };
    for (const [index, link] of source.links.entries()) {
      yield [indexer.readLink(link) ? [] : [damaged], index / source.links.length];
    }
    return;
  }
  for (const [index, whole] of source.entries()) {
    for await (const [pieces, progress] of piecesOf(whole)) {
      for (const { file, inArchive, content } of pieces) {
        const failures =
          content instanceof Uint8Array ? await addGames(content, indexer) : [content];
        const mayBeNoGame = inArchive && !GAME_FILE.test(file);
        const faults = failures.filter(
          ({ error }) => !(mayBeNoGame && NOT_A_GAME.some((each) => each === error)),
        );
        yield [faults.map((failure) => ({ file, failure })), (index + progress) / source.length];
      }
    }
  }
}

async function work({ source, fingerprints, wasmUrl }: ImportJob): Promise<void> {
  await loadWasm(wasmUrl, init);
  const indexer = new Indexer(fingerprints);
  let troubles: Trouble[] = [];
  let stored = Promise.resolve();
  let delivered = performance.now();
  const deliver = async (progress: number, done: boolean): Promise<void> => {
    await stored;
    stored = new Promise((resolve) => {
      answered = resolve;
    });
    const [count, facts, keys] = [indexer.count(), indexer.facts(), indexer.keys()];
    const block = { count, facts, keys, links: indexer.finish() };
    postMessage({ block, troubles, known: indexer.known, progress, done } satisfies Delivery);
    troubles = [];
    delivered = performance.now();
  };
  for await (const [found, progress] of read(source, indexer)) {
    for (const trouble of found) troubles.push(trouble);
    const isDue = performance.now() - delivered > DELIVER_EVERY_MS;
    if (isDue || indexer.count() >= BLOCK_GAMES) await deliver(progress, false);
  }
  await deliver(1, true);
}

addEventListener("message", ({ data }: MessageEvent<ImportJob | "stored">) => {
  if (data === "stored") answered();
  else work(data).catch(() => postMessage("crashed"));
});
