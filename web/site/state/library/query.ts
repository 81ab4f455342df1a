/** The lists of games, and the filter and order that each has of its own. */
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { Column, GameFilter } from "../../../core/files/library.ts";
import { matching } from "../storage/format.ts";
import { Slot } from "../storage/slot.ts";
import { local, perTab } from "../storage/web-storage.ts";

/** The lists that every library has. A collection's list has the collection's id. */
export const MINE = "mine";
export const REVIEWS = "reviews";
/** The user's games and every collection. Reviews and studies repeat games, so they are left out. */
export const ALL = "all";
/** The files that this tab has open in Review. */
export const OPENED = "opened";

export const COLUMNS = ["white", "black", "result", "date", "length", "bugs"] as const;

export interface Order {
  column: Column;
  falling: boolean;
}

export interface Query {
  filter: GameFilter;
  order: Order;
}

const TEXT = v.fallback(v.string(), "");

const FILTER = v.object({
  search: TEXT,
  player: TEXT,
  color: TEXT,
  habit: TEXT,
  without: TEXT,
  withoutRobots: v.fallback(v.boolean(), false),
  result: TEXT,
  since: TEXT,
  until: TEXT,
  event: TEXT,
  minRating: TEXT,
  bugs: TEXT,
  minPlies: TEXT,
  maxPlies: TEXT,
  shape: TEXT,
});

const QUERY = v.object({
  filter: FILTER,
  order: v.object({ column: v.picklist(["added", ...COLUMNS]), falling: v.boolean() }),
});

export const NO_FILTER: GameFilter = v.getFallbacks(FILTER);

/** A file opens in its own order, and everything else with the latest first. */
export function usualOrder(list: string): Order {
  if (list === OPENED) return { column: "added", falling: false };
  return { column: list === MINE || list === REVIEWS ? "added" : "date", falling: true };
}

export function isFiltered({ filter }: Query): boolean {
  return Object.values(filter).some(Boolean);
}

export function isSorted(list: string, { order }: Query): boolean {
  const usual = usualOrder(list);
  return order.column !== usual.column || order.falling !== usual.falling;
}

function slotOf(list: string): Slot<Query> {
  return new Slot(`hive.list.${list}`, { read: matching(QUERY) }, list === OPENED ? perTab : local);
}

const queries = new Map<string, Signal<Query>>();

function signalOf(list: string): Signal<Query> {
  const query =
    queries.get(list) ??
    signal(slotOf(list).read() ?? { filter: NO_FILTER, order: usualOrder(list) });
  queries.set(list, query);
  return query;
}

/** A component that asks is drawn again when it changes. */
export function queryOf(list: string): Query {
  return signalOf(list).value;
}

export function changeQuery(list: string, filter: Partial<GameFilter>, order?: Order): void {
  const before = signalOf(list).peek();
  const query = { filter: { ...before.filter, ...filter }, order: order ?? before.order };
  signalOf(list).value = query;
  if (isFiltered(query) || isSorted(list, query)) slotOf(list).write(query);
  else slotOf(list).clear();
}

export function clearQuery(list: string): void {
  changeQuery(list, NO_FILTER, usualOrder(list));
}

export function addressOfList(list: string): string {
  if (list === OPENED) return "#/review/games";
  return list === MINE ? "#/games" : `#/games/${list}`;
}

export function addressOfPlayer(name: string): string {
  return `#/games/player?${new URLSearchParams({ name })}`;
}
