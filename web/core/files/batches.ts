/** What the worker does with a job. The files module must have loaded. */
import { type Bytes, FilePieces, GameReader, Indexer } from "../../generated/files.js";
import { plain } from "./block.ts";
import { type Batch, foundIn, type Job, orderOf } from "./protocol.ts";

const BATCH_GAMES = 500;
/** A list that is watched fills more often. */
const BATCH_MS = { games: 150, blocks: 700, texts: 150 };

/** How far a file has been read. */
interface Step {
  piece: number;
  progress: number;
}

export function* batches(job: Job, open: (file: File) => Bytes): Generator<Batch> {
  const { files, want, within } = job;
  const { index, count } = job.share ?? { index: 0, count: 1 };
  const indexer = new Indexer();
  const found: Batch["found"] = [];
  const texts: Batch["texts"] = [];

  function* readTexts(pieces: FilePieces, name: string): Generator<Step> {
    for (let read = pieces.text(); read; read = pieces.text()) {
      const { entry: file = name, text, error, progress } = read;
      if (error) found.push({ file, failure: error });
      else texts.push({ file, text });
      yield { piece: 0, progress };
    }
    pieces.free();
  }

  function* readGames(pieces: FilePieces, name: string, file: number): Generator<Step> {
    let first = 0;
    while ((file + first) % count !== index) first++;
    const reader = new GameReader(pieces, first, count);
    for (let place = reader.advance(); place; place = reader.advance()) {
      const isTold =
        want === "games" || indexer.take(reader, orderOf({ file, piece: place.piece }));
      if (isTold) found.push(foundIn(place.entry ?? name, reader.game()));
      yield place;
    }
    reader.free();
  }

  const flush = (file: number, { piece, progress }: Step): Batch => ({
    found: found.splice(0),
    texts: texts.splice(0),
    part: want === "blocks" ? plain(indexer.part()) : undefined,
    reached: { file, piece },
    progress: (file + progress) / files.length,
    done: file === files.length,
  });

  let due = performance.now() + BATCH_MS[want];
  for (const [number, file] of files.entries()) {
    const pieces = new FilePieces(open(file), within);
    for (const step of (want === "texts" ? readTexts : readGames)(pieces, file.name, number)) {
      if (found.length + indexer.count(Infinity) < BATCH_GAMES && performance.now() < due) continue;
      yield flush(number, step);
      due = performance.now() + BATCH_MS[want];
    }
  }
  yield { ...flush(files.length, { piece: 0, progress: 0 }), progress: 1 };
}
