/** All that the editor keeps over a reload. */
import { gridSystems } from "../../../core/game/grids.ts";
import { isObject, local, perTab } from "../../state/storage/web-storage.ts";
import { bugsWhere, type Draft, EMPTY, readDraft, rulesOf } from "./draft.ts";

const KEY = "hive.editor";
const VERSION = 1;

export interface Work {
  draft: Draft;
  past: Draft[];
  future: Draft[];
  /** The ID of the grid shown, or empty. */
  grid: string;
  /** The text field's content, while that is not the draft's own text. */
  typed?: string;
}

export function gridNamed(id: unknown): string {
  return gridSystems().find((system) => system.id === id)?.id ?? "";
}

/** Takes whatever is sound from what was stored. */
export function readWork(stored: unknown): Work {
  const found = isObject(stored) && stored.version === VERSION ? stored : {};
  const drafts = (list: unknown): Draft[] => (Array.isArray(list) ? list.flatMap(soundDraft) : []);
  return {
    draft: soundDraft(found.draft)[0] ?? EMPTY,
    past: drafts(found.past),
    future: drafts(found.future),
    grid: gridNamed(found.grid),
    typed: typeof found.typed === "string" ? found.typed : undefined,
  };
}

function soundDraft(stored: unknown): Draft[] {
  if (!isObject(stored) || typeof stored.position !== "string") return [];
  const read = readDraft(stored.position, EMPTY);
  const { expansions } = rulesOf(String(stored.bugs ?? ""));
  return read.ok ? [{ ...read.value, bugs: bugsWhere((bug) => expansions[bug]) }] : [];
}

/** This tab's work, or else the latest of any tab. */
export function loadWork(): Work {
  return readWork(perTab.read(KEY) ?? local.read(KEY));
}

export function saveWork(work: Work): void {
  for (const storage of [perTab, local]) {
    const stored = storage.read(KEY);
    const newer = isObject(stored) && Number(stored.version) > VERSION;
    if (!newer) storage.write(KEY, { version: VERSION, ...work });
  }
}
