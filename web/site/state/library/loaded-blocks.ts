/** Blocks in memory, which lists share. The files module must have loaded. */
import { signal } from "@preact/signals";
import { once } from "../../../core/download.ts";
import { addPart, type Block, plain } from "../../../core/files/block.ts";
import { type IndexedBlock, isNewer, newIndexer, readFacts } from "../../../core/files/library.ts";
import { pacer } from "../pace.ts";
import { countBlocks, readLinks, readPart, writeBlock } from "../storage/blocks.ts";
import type { Collection } from "../storage/collections.ts";
import type { SingleGame } from "./single-games.ts";

export interface LoadedBlock {
  indexed: IndexedBlock;
  links(): Promise<string[]>;
  /** Readies it for the explorer. */
  loadPositions(): Promise<void>;
  /** For a block of games that are stored one by one. */
  singles?: SingleGame[];
}

/** By the id and the edition of their collection. A block that cannot be read leaves a gap. */
const stored = new Map<string, (LoadedBlock | undefined)[]>();
/** Those of files opened in Review that storage has refused. */
const held = new Map<string, LoadedBlock[]>();

/** How far a collection of an older version has been indexed anew, from 0 to 1, while it is. */
export const updating = signal<number | undefined>(undefined);

/** Reads the blocks that are not in memory yet. Calls must not overlap. */
export async function blocksOf({ id, edition }: Collection): Promise<(LoadedBlock | undefined)[]> {
  const blocks = stored.get(`${id} ${edition}`) ?? [];
  stored.set(`${id} ${edition}`, blocks);
  const count = await countBlocks(id).catch((error: unknown) => {
    if (held.has(id)) return 0;
    throw error;
  });
  const reading: Promise<Uint8Array | undefined>[] = [];
  for (let number = blocks.length; number < count; number++) {
    reading.push(readPart("facts", id, number));
  }
  try {
    for (const facts of await Promise.all(reading)) {
      if (updating.peek() !== undefined) updating.value = blocks.length / count;
      blocks.push(await load(id, blocks.length, facts));
    }
  } finally {
    updating.value = undefined;
  }
  return [...blocks, ...(held.get(id) ?? [])];
}

export function holdBlock(collection: string, block: Block): void {
  held.set(collection, [...(held.get(collection) ?? []), inMemory(block)]);
}

export function isHeld(collection: string): boolean {
  return held.has(collection);
}

async function load(
  id: string,
  number: number,
  facts: Uint8Array | undefined,
): Promise<LoadedBlock | undefined> {
  if (!facts || isNewer(facts)) return undefined;
  const indexed = readFacts(facts);
  if (!indexed) return reindex(id, number);
  // Rows that are drawn together often lie in one block, which is then read once.
  let reading: Promise<string[]> | undefined;
  return {
    indexed,
    links: () => {
      reading ??= readLinks(id, number).finally(() => {
        reading = undefined;
      });
      return reading;
    },
    loadPositions: once(async () => {
      const positions = await readPart("positions", id, number);
      if (positions) indexed.setPositions(positions);
    }),
  };
}

/** Makes facts and positions anew from the records, if they are damaged or of an older version. */
async function reindex(id: string, number: number): Promise<LoadedBlock | undefined> {
  const links = await readPart("links", id, number);
  if (typeof links !== "string") return undefined;
  updating.value ??= 0;
  const [indexer, pace] = [newIndexer(), pacer()];
  let isWhole = true;
  for (const link of links.split("\n")) {
    if (!indexer.addLink(link)) isWhole = false;
    await pace();
  }
  const block = plain(indexer.block());
  indexer.free();
  // A record that does not open must stay stored, and on a full disk the work is done again later.
  const isSaved =
    isWhole &&
    (await writeBlock(id, block, number).then(
      () => true,
      () => false,
    ));
  return isSaved ? load(id, number, block.facts) : inMemory(block);
}

function inMemory(block: Block): LoadedBlock {
  const indexed = readFacts(block.facts) as IndexedBlock;
  return {
    indexed,
    links: async () => block.links.split("\n"),
    loadPositions: once(async () => indexed.setPositions(block.positions)),
  };
}

/** The latest block of each kind of single game, and each game's part of it by its stamp. */
const gathered = new Map<string, { block: LoadedBlock; parts: Map<string, Block | undefined> }>();

/** A block of games that are stored one by one. Each is replayed once, and left out if it fails. */
export async function blockOfSingles(kind: string, games: SingleGame[]): Promise<LoadedBlock> {
  const before = gathered.get(kind);
  const isSame = before?.parts.size === games.length;
  if (isSame && games.every(({ stamp }) => before.parts.has(stamp))) return before.block;
  const [one, all, pace] = [newIndexer(), newIndexer(), pacer()];
  const replay = ({ text, names = [], when = [] }: SingleGame): Block | undefined =>
    one.addSingle(text, names, when) ? plain(one.part()) : undefined;
  const parts = new Map<string, Block | undefined>();
  for (const game of games) {
    const part = before?.parts.get(game.stamp) ?? replay(game);
    parts.set(game.stamp, part);
    if (part) addPart(all, part);
    await pace();
  }
  const singles = games.filter(({ stamp }) => parts.get(stamp));
  const block = { ...inMemory(plain(all.block())), singles };
  one.free();
  all.free();
  gathered.set(kind, { block, parts });
  return block;
}
