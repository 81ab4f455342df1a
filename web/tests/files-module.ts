import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { loadFiles } from "../core/files/load.ts";

/** Loads the files module in a unit test, where its address is a path in the checkout. */
export async function loadFilesFromDisk() {
  const fetching = vi.spyOn(globalThis, "fetch");
  fetching.mockImplementation(async (url) => new Response(readFileSync(`.${url}`)));
  await loadFiles().finally(() => fetching.mockRestore());
}
