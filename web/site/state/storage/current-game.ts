/** Which saved game is on the table: in this tab, and in whichever tab played last. */
import * as v from "valibot";
import { matching } from "./format.ts";
import { Slot } from "./slot.ts";
import { local, perTab, type SafeStorage } from "./web-storage.ts";

const KEY = "hive.current";
const FORMAT = { read: matching(v.object({ id: v.string() })) };

function idIn(storage: SafeStorage): string | undefined {
  // Before it had a version it was the bare ID, which the next save replaces.
  const bare = storage.read(KEY);
  return typeof bare === "string" ? bare : new Slot(KEY, FORMAT, storage).read()?.id;
}

export const tabGameId = (): string | undefined => idIn(perTab);
export const lastGameId = (): string | undefined => idIn(local);

export function rememberInTab(id: string): void {
  new Slot(KEY, FORMAT, perTab).write({ id });
}

export function rememberGame(id: string): void {
  rememberInTab(id);
  new Slot(KEY, FORMAT).write({ id });
}
