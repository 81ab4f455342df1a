import { useLocale } from "../../../ui/surroundings.ts";
import { type GameList, loadList } from "../../state/library/lists.ts";
import { openedFiles } from "../../state/library/opened.ts";
import { ALL, MINE, OPENED, REVIEWS } from "../../state/library/query.ts";
import { flush } from "../../state/match/current.ts";
import { collections } from "../../state/storage/collections.ts";
import { games } from "../../state/storage/saved-game.ts";
import { reviews } from "../../state/storage/saved-review.ts";
import { useStored } from "../hooks/use-stored.ts";

/** The open files grow while they are read, also where storage takes none of them. */
const opened = { watch: (watcher: () => void) => openedFiles.subscribe(watcher) };

const SOURCES = {
  [MINE]: [games],
  [REVIEWS]: [reviews],
  [ALL]: [games, collections],
  [OPENED]: [opened],
};

/** A list, kept up to date for as long as the component is shown. Without an id it loads nothing. */
export function useList(id: string | undefined): GameList | "gone" | "failed" | undefined {
  const { language } = useLocale();
  const read = async (): Promise<GameList | "gone" | undefined> => {
    if (id === undefined) return undefined;
    await flush();
    return (await loadList(id)) ?? "gone";
  };
  const sources = Object.entries(SOURCES).find(([list]) => list === id)?.[1] ?? [collections];
  return useStored(read, sources, `${id} ${language}`);
}
