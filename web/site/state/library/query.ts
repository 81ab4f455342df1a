/** Which games the library lists and the explorer counts. */
import { computed, signal } from "@preact/signals";
import type { Column, GameFilter } from "../../../core/files/library.ts";

/** The shelves that every library has. A collection's shelf has the collection's id. */
export const MINE = "mine";
export const REVIEWS = "reviews";
/** The user's games and every collection. Reviews and studies repeat games, so they are left out. */
export const ALL = "all";

export const NO_FILTER: GameFilter = {
  player: "",
  color: "",
  without: "",
  result: "",
  since: "",
  until: "",
  bugs: "",
  minPlies: "",
  maxPlies: "",
  shape: "",
};

export interface Order {
  column: Column;
  falling: boolean;
}

export const LATEST_FIRST: Order = { column: "date", falling: true };

export const filter = signal(NO_FILTER);
export const order = signal(LATEST_FIRST);
/** The shelf whose games the explorer counts. */
export const explored = signal(ALL);

export const isFiltered = computed(() => Object.values(filter.value).some(Boolean));

export function changeFilter(changes: Partial<GameFilter>): void {
  filter.value = { ...filter.peek(), ...changes };
}

export function addressOfShelf(id: string): string {
  return id === MINE ? "#/games" : `#/games/${id}`;
}

export function addressOfPlayer(name: string): string {
  return `#/games/player?${new URLSearchParams({ name })}`;
}
