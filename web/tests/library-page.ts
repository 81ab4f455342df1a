/** For unit tests of the library: a page whose worker is a plain loop. */
import { vi } from "vitest";
import { load } from "./device.ts";

export function pgnOf(tags, moves = "1. wS1 2. bG1 wS1- 3. wQ -wS1") {
  const head = Object.entries({ GameType: "Base", ...tags }).map(
    ([key, value]) => `[${key} "${value}"]`,
  );
  return `${head.join("\n")}\n\n${moves}\n\n`;
}

export const file = (name, ...games) => new File(games, name);

/** Loads the page anew. `worker.fault` is thrown by the worker, and `worker.started` counts them. */
export async function libraryPage(device?) {
  const tab = await load(device);
  Object.assign(navigator, { hardwareConcurrency: 2 });
  const worker = { started: 0, fault: undefined };
  vi.doMock("../core/files/client.ts", () => ({
    ReaderFailed: class extends Error {},
    async *readFiles(job) {
      worker.started++;
      if (worker.fault) throw worker.fault;
      const { batches } = await import("../core/files/batches.ts");
      const { bytesOf } = await import("../core/files/reader.ts");
      const contents = await Promise.all(job.files.map((each) => each.arrayBuffer()));
      yield* batches(job, (each) => bytesOf(new Uint8Array(contents[job.files.indexOf(each)])));
    },
  }));
  await (await import("./files-module.ts")).loadFilesFromDisk();
  const page = {
    ...(await import("../site/state/library/importing.ts")),
    ...(await import("../site/state/library/lists.ts")),
    ...(await import("../site/state/library/query.ts")),
    ...(await import("../site/state/library/export.ts")),
    ...(await import("../site/state/library/open-list.ts")),
    ...(await import("../site/state/storage/collections.ts")),
    ...(await import("../site/state/storage/trash.ts")),
    ...(await import("../core/files/client.ts")),
  };
  return {
    ...page,
    tab,
    worker,
    /** Resolves with the report, and with the collection's id. */
    async bring(...files) {
      const report = await page.importFilesAsCollection(files);
      return { ...report, id: report.collection.id };
    },
    rows: async (id) => (await page.loadList(id)).rows(0, 1e6),
    exported: async (id) => (await page.exportShown(await page.loadList(id), () => {})).text(),
  };
}
