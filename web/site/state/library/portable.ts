/** Collections as files: on their own as PGN, and together in a backup. */
import { pgnOfLink } from "../../../core/files/library.ts";
import {
  type Chapter,
  type Collection,
  changeCollection,
  isChapter,
  readCollections,
} from "../storage/collections.ts";
import { isObject } from "../storage/format.ts";
import { linksOf } from "./games.ts";
import { importGames } from "./importing.ts";
import { blankStudy, placeOf } from "./studies.ts";

/** A backup takes collections, the smallest first, up to this many games in all. */
const BACKUP_GAMES = 20_000;
/** How many games are written before the page may draw. */
const GAMES_A_SLICE = 25;

interface Packed {
  version: 1;
  name: string;
  links?: string[];
  chapters?: Chapter[];
}

function sizeOf({ blocks }: Collection): number {
  return blocks.reduce((sum, count) => sum + count, 0);
}

export function tooLargeForBackup(collections: Collection[]): Collection[] {
  let games = 0;
  return [...collections]
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .filter((collection) => {
      games += sizeOf(collection);
      return games > BACKUP_GAMES;
    });
}

export async function allLinks({ id, blocks }: Collection): Promise<string[]> {
  return (await Promise.all(blocks.map((_, number) => linksOf({ collection: id, number })))).flat();
}

export async function packCollections(): Promise<{ packed: Packed[]; leftOut: Collection[] }> {
  const collections = (await readCollections()).found.filter(({ deleted }) => !deleted);
  const leftOut = tooLargeForBackup(collections);
  const packed: Packed[] = [];
  for (const collection of collections.filter((each) => !leftOut.includes(each))) {
    const { name, chapters } = collection;
    const content = chapters ? { chapters } : { links: await allLinks(collection) };
    packed.push({ version: 1, name, ...content });
  }
  return { packed, leftOut };
}

/** Adds what the library lacks. Returns how many games and chapters that was. */
export async function unpackCollections(packed: unknown[]): Promise<number> {
  let added = 0;
  for (const each of packed.filter(isObject)) {
    const name = String(each.name);
    if (Array.isArray(each.chapters)) {
      added += await mergeStudy(name, each.chapters.filter(isChapter));
    } else if (Array.isArray(each.links)) {
      const report = await importGames(name, { links: each.links.map(String) });
      added += report.added;
      if (report.state !== "done") break;
    }
  }
  return added;
}

async function mergeStudy(name: string, incoming: Chapter[]): Promise<number> {
  const { found } = await readCollections();
  const study =
    found.find((each) => each.name === name && each.chapters && !each.deleted) ?? blankStudy(name);
  const lacking = incoming.filter((chapter) => placeOf(study.chapters ?? [], chapter) < 0);
  const append = ({ chapters = [] }: Collection): Partial<Collection> => ({
    chapters: [...chapters, ...lacking],
  });
  await changeCollection(study.id, append, study);
  return lacking.length;
}

/** The files module must have loaded. `hear` is told the progress, from 0 to 1. */
export async function writeCollection(
  collection: Collection,
  hear: (progress: number) => void,
): Promise<Blob> {
  const games: { link: string; title?: string }[] =
    collection.chapters ?? (await allLinks(collection)).map((link) => ({ link }));
  const parts: Blob[] = [];
  for (let at = 0; at < games.length; at += GAMES_A_SLICE) {
    const slice = games.slice(at, at + GAMES_A_SLICE);
    parts.push(new Blob(slice.map(({ link, title }) => `${pgnOfLink(link, title) ?? ""}\n`)));
    hear(at / games.length);
    await nextTask();
  }
  return new Blob(parts, { type: "text/plain" });
}

/** Not a timer, which a tab in the background runs once a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}
