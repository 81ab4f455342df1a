import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useText } from "../../../ui/surroundings.ts";
import { isFiltered, isSorted, MINE, queryOf } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { ListControls } from "../../ui/library/ListControls.tsx";
import { useList } from "../../ui/library/use-list.ts";
import { GamesView } from "./GamesView.tsx";

/** The user's own games are cards under any filter. They are replayed only for a filter. */
export function OwnGames(): JSX.Element {
  const t = useText(libraryText);
  const unfolded = useSignal(false);
  const query = queryOf(MINE);
  const isQueried = isFiltered(query) || isSorted(MINE, query);
  const loaded = useList(unfolded.value || isQueried ? MINE : undefined);
  const list = typeof loaded === "string" ? undefined : loaded;
  const chosen = useMemo(
    () => (isQueried ? list?.shown().map((place) => list.singleAt(place)?.id ?? "") : undefined),
    [list, query],
  );
  return (
    <GamesView chosen={chosen} isSorted={isSorted(MINE, query)}>
      <ListControls id={MINE} name={t("list.mine")} list={list} unfolded={unfolded} />
      {loaded === "failed" && <p class="library-note">{t("library.fault")}</p>}
    </GamesView>
  );
}
