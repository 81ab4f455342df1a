/** All that the editor keeps over a reload. */

import { gridSystems } from "../../../core/game/grids.ts";
import { rulesOf } from "../../../core/game/position.ts";
import type { Mark } from "../../../core/game/types.ts";
import { PENS } from "../../../embed/drawings.ts";
import { type Fields, isObject } from "../../state/storage/format.ts";
import { Slot } from "../../state/storage/slot.ts";
import { perTab } from "../../state/storage/web-storage.ts";
import { bugsWhere, type Draft, EMPTY, readDraft } from "./draft.ts";

const inThisTab = new Slot("hive.editor", { read: readState }, perTab);
const inAnyTab = new Slot("hive.editor", { read: readState });

export interface EditorState {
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
function readState(found: Fields): EditorState {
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
  const read = readDraft(stored.position, { ...EMPTY, marks: soundMarks(stored.marks) });
  const { expansions } = rulesOf(String(stored.bugs ?? ""));
  return read.ok ? [{ ...read.value, bugs: bugsWhere((bug) => expansions[bug]) }] : [];
}

function soundMarks(stored: unknown): Mark[] | undefined {
  const isCell = (cell: unknown): boolean =>
    isObject(cell) && Number.isInteger(cell.q) && Number.isInteger(cell.r);
  const isMark = (mark: unknown): mark is Mark =>
    isObject(mark) &&
    isCell(mark.from) &&
    isCell(mark.to ?? mark.from) &&
    PENS.some((pen) => pen === mark.color);
  return Array.isArray(stored) ? stored.filter(isMark) : undefined;
}

/** This tab's state, or else the latest of any tab. */
export function loadState(): EditorState {
  return inThisTab.read() ?? inAnyTab.read() ?? readState({});
}

export function saveState(state: EditorState): void {
  inThisTab.write(state);
  inAnyTab.write(state);
}
