/** For unit tests of studies and the backup: the library's page, with Review and the stores. */
import { existsSync, readFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { libraryPage } from "./library-page.ts";

const SHARED = "../shared/collections";
export const hasShared = existsSync(SHARED);
export const sharedFile = (name) =>
  new File([readFileSync(`${SHARED}/${name}.pgn`)], `${name}.pgn`);

export async function studiesPage(tab?) {
  const page = {
    ...(await libraryPage(tab)),
    ...(await import("../core/game/open.ts")),
    ...(await import("../core/game/session.ts")),
    ...(await import("../site/state/backup/export.ts")),
    ...(await import("../site/state/backup/parts.ts")),
    ...(await import("../site/state/backup/restore.ts")),
    ...(await import("../site/state/review/current.ts")),
    ...(await import("../site/state/review/opening.ts")),
    ...(await import("../site/state/storage/autosave.ts")),
    ...(await import("../site/state/storage/blocks.ts")),
    ...(await import("../site/state/studies/drill.ts")),
    ...(await import("../site/state/studies/file.ts")),
    ...(await import("../site/state/studies/list.ts")),
    ...(await import("../site/state/studies/study.ts")),
  };
  const session = () => page.currentReview().session.value;
  const chaptersOf = async ({ id }) => (await page.readStudy(id)).chapters;
  const saved = () =>
    vi.waitFor(() => expect(Object.values(page.STORES).flatMap(page.unsaved)).toEqual([]), {
      interval: 5,
    });
  return {
    ...page,
    session,
    chaptersOf,
    saved,
    titles: async (study) => (await chaptersOf(study)).map(({ title }) => title),
    /** Comments on the move at the cursor. */
    async comment(text) {
      session().setComment(session().view.value.node, text);
      await saved();
    },
    async fileOf({ id }) {
      const parts = [];
      for await (const pgn of page.pgnOfStudy(await page.readStudy(id))) parts.push(pgn);
      return new File(parts, "study.pgn");
    },
    /** What "Make a study" makes of a file's collection. */
    async studyOf(file) {
      const list = await page.loadList((await page.bring(file)).id);
      return page.makeStudy(file.name, await page.linksForStudy(list));
    },
  };
}
