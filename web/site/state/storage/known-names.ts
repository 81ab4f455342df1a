/** The names of those who have played on this device, the latest first. */
import { Slot } from "./slot.ts";

const MOST = 8;

const slot = new Slot<{ names: string[] }>("hive.names", {
  read: ({ names }) =>
    Array.isArray(names) ? { names: names.filter((name) => typeof name === "string") } : undefined,
});

/** Each name once, with `latest` before those that are stored. */
export function knownNames(latest: string[] = []): string[] {
  const all = [...latest, ...(slot.read()?.names ?? [])].map((name) => name.trim());
  return [...new Set(all.filter(Boolean))].slice(0, MOST);
}

export function rememberNames(latest: string[]): void {
  slot.write({ names: knownNames(latest) });
}
