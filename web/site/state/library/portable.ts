/** Collections and studies in a backup. */
import { linksOf } from "../storage/blocks.ts";
import { blankCollection, readCollections } from "../storage/collections.ts";
import { isObject } from "../storage/format.ts";
import { importInto } from "./importing.ts";
import { blankStudy, type Chapter, changeChapters, placeOf, readStudies } from "./studies.ts";

export async function packCollections(): Promise<unknown[]> {
  const packed: unknown[] = [];
  for (const { id, name } of await readCollections()) {
    const links: string[] = [];
    for await (const block of linksOf(id)) links.push(...block);
    packed.push({ version: 1, name, links });
  }
  for (const { name, chapters } of await readStudies()) packed.push({ version: 1, name, chapters });
  return packed;
}

/** Adds what the library lacks. Returns how many games and chapters that was. */
export async function unpackCollections(packed: unknown[]): Promise<number> {
  let added = 0;
  for (const each of packed.filter(isObject)) {
    const name = String(each.name);
    if (Array.isArray(each.chapters)) added += await mergeStudy(name, each.chapters);
    else if (Array.isArray(each.links)) {
      const namesake = (await readCollections()).find((other) => other.name === name);
      const links = each.links.map(String);
      const report = await importInto(namesake ?? blankCollection(name), { links });
      added += report.added;
      if (report.state !== "done") break;
    }
  }
  return added;
}

async function mergeStudy(name: string, incoming: Chapter[]): Promise<number> {
  const study = (await readStudies()).find((each) => each.name === name) ?? blankStudy(name);
  const lacking = incoming.filter((chapter) => placeOf(study.chapters, chapter) < 0);
  await changeChapters(study, (chapters) => [...chapters, ...lacking]);
  return lacking.length;
}
