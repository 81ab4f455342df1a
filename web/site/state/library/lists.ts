/** A list of games: the user's own, their reviews, a collection, all together, or open files. */
import {
  type GameIndex,
  type GameRow,
  newGameIndex,
  type Selection,
} from "../../../core/files/library.ts";
import { loadFiles } from "../../../core/files/load.ts";
import { changeCollection, readCollection, readCollections } from "../storage/collections.ts";
import { blockOfSingles, blocksOf, type LoadedBlock } from "./loaded-blocks.ts";
import { openedFiles } from "./opened.ts";
import { ALL, MINE, NO_FILTER, OPENED, type Query, queryOf, REVIEWS } from "./query.ts";
import { chaptersOf, ownGames, ownReviews, type SingleGame } from "./single-games.ts";

/** Where a record lies among a list's blocks. */
type Place = Pick<GameRow, "block" | "index">;

export class GameList {
  readonly index: GameIndex;
  /** How many games it has. Copies of one game count once. */
  readonly total: number;
  /** Whether some of its blocks are damaged, or of a newer version. */
  readonly hasGaps: boolean;
  readonly blocks: LoadedBlock[];
  private selected: { query: Query; selection: Selection } | undefined;

  constructor(
    readonly id: string,
    blocks: (LoadedBlock | undefined)[],
  ) {
    this.blocks = blocks.filter((block) => block !== undefined);
    this.hasGaps = this.blocks.length < blocks.length;
    this.index = newGameIndex(this.blocks.map((block) => block.indexed));
    this.total = this.index.count();
  }

  /** Has the index list and explore what the list's own filter chooses, in the list's own order. */
  select(): Selection {
    const query = queryOf(this.id);
    if (query !== this.selected?.query) {
      const { column, falling } = query.order;
      this.selected = { query, selection: this.index.select(query.filter, column, falling) };
    }
    return this.selected.selection;
  }

  rows(first: number, count: number): GameRow[] {
    this.select();
    return this.index.rows(first, count);
  }

  /** All of a player's games, the latest first, whatever the list's own filter is. */
  rowsOf(player: string): GameRow[] {
    this.selected = undefined;
    const { count } = this.index.select({ ...NO_FILTER, player }, "date", true);
    return this.index.rows(0, count);
  }

  /** The records that the list shows: its selected games, and their copies with notes. */
  shown(): Place[] {
    this.select();
    const numbers = this.index.places();
    return Array.from({ length: numbers.length / 2 }, (_, at) => ({
      block: numbers[2 * at] ?? 0,
      index: numbers[2 * at + 1] ?? 0,
    }));
  }

  async linkAt({ block, index }: Place): Promise<string> {
    return (await this.blocks[block]?.links())?.[index] ?? "";
  }

  singleAt({ block, index }: Place): SingleGame | undefined {
    return this.blocks[block]?.singles?.[index];
  }

  /** Resolves when the explorer can count every game. */
  async loadPositions(): Promise<void> {
    for (const block of this.blocks) await block.loadPositions();
  }
}

const lists = new Map<string, GameList>();
let latest: Promise<unknown> = Promise.resolve();

/** The list as it is stored now, unless there is none. Nothing is read or replayed twice. */
export function loadList(id: string): Promise<GameList | undefined> {
  const loading = latest.then(async () => {
    await loadFiles();
    const blocks = await blocksOfList(id);
    if (!blocks) return undefined;
    const before = lists.get(id);
    const now = blocks.flatMap((block) => block?.indexed ?? []);
    const isSame =
      before?.blocks.length === now.length &&
      before.blocks.every(({ indexed }, at) => indexed === now[at]);
    if (before && isSame) return before;
    const list = new GameList(id, blocks);
    lists.set(id, list);
    if (!list.hasGaps) await correctCount(list).catch(() => {});
    return list;
  });
  latest = loading.catch(() => {});
  return loading;
}

/** Copies are found only when a list is read, so an import that was cut off has counted too many. */
async function correctCount({ id, total }: GameList): Promise<void> {
  const collection = await readCollection(id);
  if (collection && collection.count !== total) await changeCollection(id, { count: total });
}

async function blocksOfList(id: string): Promise<(LoadedBlock | undefined)[] | undefined> {
  if (id === REVIEWS) return [await blockOfSingles(REVIEWS, await ownReviews())];
  if (id === MINE) {
    const { counted, uncounted } = await ownGames();
    const others = await blockOfSingles("uncounted", uncounted);
    return [await blockOfSingles(MINE, counted), { ...others, loadPositions: async () => {} }];
  }
  if (id !== ALL) {
    const collection = id === OPENED ? openedFiles.peek()?.collection : await readCollection(id);
    if (collection) return blocksOf(collection);
    const chapters = await chaptersOf(id);
    return chapters && [await blockOfSingles(id, chapters)];
  }
  // The list of the user's games says why they cannot be read.
  const { counted } = await ownGames().catch(() => ({ counted: [] }));
  const blocks: (LoadedBlock | undefined)[] = [await blockOfSingles(MINE, counted)];
  for (const collection of await readCollections()) blocks.push(...(await blocksOf(collection)));
  return blocks;
}
