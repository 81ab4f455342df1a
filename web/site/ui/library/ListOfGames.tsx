import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { appText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";
import type { GameList } from "../../state/library/lists.ts";
import { updating } from "../../state/library/loaded-blocks.ts";
import { libraryText } from "../../state/library/text.ts";
import { GameTable } from "./GameTable.tsx";
import { ListControls } from "./ListControls.tsx";
import { useList } from "./use-list.ts";

interface ListOfGamesProps {
  id: string;
  name: string;
  /** Shown if it has no games at all. */
  empty?: ComponentChildren;
  /** More things to do with the games shown. */
  tools?: (list: GameList) => ComponentChildren;
}

/** A list with its filters, in the library and in Review alike. */
export function ListOfGames({ id, name, empty, tools }: ListOfGamesProps): JSX.Element {
  const t = useText(libraryText);
  const app = useText(appText);
  const list = useList(id);
  const unfolded = useSignal(false);
  if (!list && updating.value !== undefined) {
    return <p>{t("list.updating", { percent: Math.floor(100 * updating.value) })}</p>;
  }
  if (!list) return <p>{app("app.loading")}</p>;
  if (typeof list === "string") return <p>{t(list === "gone" ? "list.gone" : "library.fault")}</p>;
  if (list.total === 0 && !list.hasGaps) return <div>{empty}</div>;
  return (
    <>
      <ListControls id={id} name={name} list={list} unfolded={unfolded}>
        {tools?.(list)}
      </ListControls>
      <GameTable list={list} />
    </>
  );
}
