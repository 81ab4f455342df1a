/** The reviews that the user has changed, each under its own key in local storage. */
import { newGameId } from "../storage/saved-game.ts";
import { isObject, local } from "../storage/web-storage.ts";

const PREFIX = "hive.review.";
const VERSION = 1;

export interface Kept {
  id: string;
  /** The record and its cursor, as a link's payload. */
  link: string;
  /** Milliseconds since 1970. */
  updated: number;
}

/** What storage refused. It lasts until the page closes. */
const unsaved = new Map<string, Kept>();

function find(id: string): Kept | undefined {
  const raw = local.read(PREFIX + id);
  const whole = isObject(raw) && raw.version === VERSION && typeof raw.link === "string";
  const stored = whole ? { id, link: String(raw.link), updated: Number(raw.updated) } : undefined;
  return unsaved.get(id) ?? stored;
}

/** The latest first. */
export function keptReviews(): Kept[] {
  const stored = local.keys().filter((key) => key.startsWith(PREFIX));
  const ids = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...ids].flatMap((id) => find(id) ?? []).sort((a, b) => b.updated - a.updated);
}

/** Stores a record in place of its earlier state, or beside it if another tab has changed that. */
export function keep(link: string, earlier?: Kept): Kept {
  const ours = earlier && (find(earlier.id) ?? earlier).link === earlier.link;
  const kept = { id: ours ? earlier.id : newGameId(), link, updated: Date.now() };
  restore(kept);
  return kept;
}

export function restore(kept: Kept): void {
  const { id, ...fields } = kept;
  if (local.write(PREFIX + id, { version: VERSION, ...fields })) unsaved.delete(id);
  else unsaved.set(id, kept);
}

export function discard({ id }: Kept): void {
  unsaved.delete(id);
  local.write(PREFIX + id, undefined);
}

/** Whether closing the page would lose a review. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}
