/** Everything in the library, indexed in the files module. */
import { signal } from "@preact/signals";
import { type GameFilter, type GameIndex, newIndex } from "../../../core/files/library.ts";
import {
  type Collection,
  purgeCollection,
  readBlock,
  readCollections,
} from "../storage/collections.ts";
import { type Loose, looseChapter, ownGames, ownReviews } from "./loose.ts";
import { ALL, MINE, type Order, REVIEWS } from "./query.ts";

/** How long a deleted collection can be brought back. */
const UNDO_MS = 24 * 60 * 60 * 1000;
/** How long indexing may hold the page before it lets it draw. */
const SLICE_MS = 25;

export interface Shelf {
  id: string;
  collection?: Collection;
  /** Their numbers in the index. */
  blocks: number[];
  count: number;
}

export interface StoredBlock {
  collection: string;
  number: number;
}

/** Where a block of the index came from. */
export type Origin = StoredBlock | Loose;

/** The library as it was last read. */
export class Catalogue {
  private selected = { question: "", count: 0 };
  private readonly playerLists = new Map<string, string[]>();

  constructor(
    readonly index: GameIndex,
    readonly shelves: Shelf[],
    readonly origins: ReadonlyMap<number, Origin>,
    readonly deleted: Collection[],
    /** Collections and blocks that are damaged, or of a newer version. */
    readonly unreadable: number,
  ) {}

  shelf(id: string): Shelf | undefined {
    return this.shelves.find((shelf) => shelf.id === id);
  }

  /** Chooses the games that the index then lists or explores, and returns their number. */
  select(shelf: Shelf, filter: GameFilter, { column, falling }: Order): number {
    const question = JSON.stringify([shelf.id, filter, column, falling]);
    if (question !== this.selected.question) {
      const count = this.index.select(Uint32Array.from(shelf.blocks), filter, column, falling);
      this.selected = { question, count };
    }
    return this.selected.count;
  }

  /** The busiest first. */
  players(shelf: Shelf): string[] {
    const names =
      this.playerLists.get(shelf.id) ?? this.index.players(Uint32Array.from(shelf.blocks));
    this.playerLists.set(shelf.id, names);
    return names;
  }

  /** Resolves when the index has the keys that the explorer needs. */
  async loadKeys(shelf: Shelf): Promise<void> {
    for (const block of shelf.blocks) {
      const origin = this.origins.get(block);
      if (!origin || "open" in origin || withKeys.has(block)) continue;
      const keys = await readBlock("keys", origin.collection, origin.number);
      if (keys) this.index.setKeys(block, keys);
      withKeys.add(block);
    }
  }
}

export const catalogue = signal<Catalogue | undefined>(undefined);

let index: GameIndex | undefined;
/** What the index has, by identity. Nothing is read or replayed twice. */
const indexed = new Map<string, number>();
const withKeys = new Set<number>();

let latest: Promise<unknown> = Promise.resolve();
let waiting: Promise<Catalogue> | undefined;

/** Reads what has changed. Calls that come while one waits for its turn share it. */
export function refreshCatalogue(): Promise<Catalogue> {
  waiting ??= latest.then(() => {
    waiting = undefined;
    return read();
  });
  latest = waiting.catch(() => {});
  return waiting;
}

async function read(): Promise<Catalogue> {
  const [games, reviews, stored, made] = await Promise.all([
    // The list of the user's games says why they cannot be read.
    ownGames().catch(() => []),
    ownReviews(),
    readCollections(),
    index ?? newIndex(),
  ]);
  index = made;
  const reading = new Reading(made);
  const own = [await reading.looseShelf(MINE, games), await reading.looseShelf(REVIEWS, reviews)];
  const collections: Shelf[] = [];
  const deleted: Collection[] = [];
  for (const collection of stored.found) {
    if (!collection.deleted) collections.push(await reading.shelfOf(collection));
    else if (Date.now() - collection.deleted < UNDO_MS) deleted.push(collection);
    else purgeCollection(collection.id).catch(() => {});
  }
  const played = [...own.slice(0, 1), ...collections.filter((each) => !each.collection?.chapters)];
  const all = {
    id: ALL,
    blocks: played.flatMap((shelf) => shelf.blocks),
    count: played.reduce((sum, shelf) => sum + shelf.count, 0),
  };
  for (const [identity, block] of indexed) {
    if (reading.origins.has(block)) continue;
    made.forget(block);
    indexed.delete(identity);
  }
  const unreadable = stored.unreadable + reading.unreadable;
  const shelves = [...own, all, ...collections];
  catalogue.value = new Catalogue(made, shelves, reading.origins, deleted, unreadable);
  return catalogue.value;
}

/** One pass over what is stored, which adds to the index whatever it lacks. */
class Reading {
  readonly origins = new Map<number, Origin>();
  unreadable = 0;
  private rested = performance.now();

  constructor(private readonly index: GameIndex) {}

  async shelfOf(collection: Collection): Promise<Shelf> {
    const { id, chapters } = collection;
    if (chapters) return { ...(await this.looseShelf(id, chapters.map(looseChapter))), collection };
    const identity = (number: number): string => `${id}/${number}`;
    const facts = await Promise.all(
      collection.blocks.map((_, at) =>
        indexed.has(identity(at)) ? undefined : readBlock("facts", id, at),
      ),
    );
    const shelf: Shelf = { id, collection, blocks: [], count: 0 };
    for (const [number, count] of collection.blocks.entries()) {
      const bytes = facts[number];
      const origin = { collection: id, number };
      const block = await this.add(identity(number), origin, () => bytes && this.index.add(bytes));
      if (block === undefined) this.unreadable++;
      else {
        shelf.blocks.push(block);
        shelf.count += count;
      }
    }
    return shelf;
  }

  async looseShelf(id: string, games: Loose[]): Promise<Shelf> {
    const blocks: number[] = [];
    for (const game of games) {
      const block = await this.add(game.identity, game, () =>
        this.index.addLoose(game.text, game.names?.() ?? [], game.time ? dayOf(game.time) : ""),
      );
      if (block !== undefined && (id !== MINE || this.index.plies(block) > 0)) blocks.push(block);
    }
    return { id, blocks, count: blocks.length };
  }

  private async add(
    identity: string,
    origin: Origin,
    make: () => number | undefined,
  ): Promise<number | undefined> {
    if (performance.now() - this.rested > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      this.rested = performance.now();
    }
    const block = indexed.get(identity) ?? make();
    if (block === undefined) return undefined;
    indexed.set(identity, block);
    this.origins.set(block, origin);
    return block;
  }
}

function dayOf(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${date.getMonth() + 1}-${date.getDate()}`;
}
