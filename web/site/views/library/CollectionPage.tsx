import type { JSX } from "preact";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { linksForStudy } from "../../state/library/export.ts";
import { latestImport } from "../../state/library/importing.ts";
import type { GameList } from "../../state/library/lists.ts";
import { libraryText, reportLibraryFault } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import { type Collection, changeCollection } from "../../state/storage/collections.ts";
import { makeStudy } from "../../state/studies/file.ts";
import { addressOfStudy } from "../../state/studies/study.ts";
import { ListOfGames } from "../../ui/library/ListOfGames.tsx";
import { deleteWithUndo } from "../../ui/trash/delete.ts";
import { ListTitle } from "./ListTitle.tsx";

/** More games than this make no study. */
const MOST_CHAPTERS = 5000;

export function CollectionPage({ collection }: { collection: Collection }): JSX.Element {
  const t = useText(libraryText);
  const { id, name, unfinished } = collection;
  const report = latestImport.value;
  const isImporting = report?.state === "reading" && report.collection.id === id;
  const toStudy = async (list: GameList): Promise<void> => {
    const study = await makeStudy(t("collection.studyName", { name }), await linksForStudy(list));
    go(addressOfStudy(study.id));
  };
  const tools = (list: GameList): JSX.Element | false => {
    const { count } = list.select();
    return (
      count > 0 &&
      count <= MOST_CHAPTERS && (
        <button
          type="button"
          class="button"
          onClick={() => toStudy(list).catch(reportLibraryFault)}
        >
          <Icon name="cap" />
          {t("collection.toStudy")}
        </button>
      )
    );
  };
  return (
    <>
      <ListTitle
        kind={t("collection.kind")}
        name={name}
        label={t("collection.name")}
        onRename={(name) => changeCollection(id, { name }).catch(reportLibraryFault)}
      >
        <IconButton
          icon="trash"
          label={t("collection.delete")}
          disabled={isImporting}
          onClick={() => deleteWithUndo("collections", id, name)}
        />
      </ListTitle>
      {unfinished && !isImporting && <p class="library-note">{t("collection.partial")}</p>}
      <ListOfGames id={id} name={name} tools={tools} />
    </>
  );
}
