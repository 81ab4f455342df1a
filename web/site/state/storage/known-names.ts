/** The names of those who have played on this device, the latest first. */
import * as v from "valibot";
import { matching } from "./format.ts";
import { soundItems } from "./schemas.ts";
import { Slot } from "./slot.ts";

const MOST = 8;

const slot = new Slot("hive.names", {
  read: matching(v.object({ names: soundItems(v.string()) })),
});

/** Each name once, with `latest` before those that are stored. */
export function knownNames(latest: string[] = []): string[] {
  const all = [...latest, ...(slot.read()?.names ?? [])].map((name) => name.trim());
  return [...new Set(all.filter(Boolean))].slice(0, MOST);
}

export function rememberNames(latest: string[]): void {
  slot.write({ names: knownNames(latest) });
}
