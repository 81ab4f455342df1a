import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { appText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";
import { ALL, explored, isFiltered, LATEST_FIRST, MINE, order } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import type { ViewProps } from "../../state/navigation.ts";
import { useCatalogue } from "../../ui/library/use-catalogue.ts";
import { RecentlyDeleted } from "../../ui/trash/RecentlyDeleted.tsx";
import { BackupButtons } from "./Backup.tsx";
import { CollectionTools, DeletedCollections } from "./CollectionTools.tsx";
import GamesView from "./GamesView.tsx";
import { GameControls, GameTable } from "./GameTable.tsx";
import { ImportReport } from "./ImportReport.tsx";
import { PlayerPage } from "./PlayerPage.tsx";
import { Shelves } from "./Shelves.tsx";
import { StudyChapters } from "./StudyChapters.tsx";
import "./shelves.css";

/** `path` names a shelf, or is "player". */
export default function LibraryView({ path, params }: ViewProps): JSX.Element {
  const t = useText(libraryText);
  const app = useText(appText);
  const loaded = useCatalogue();
  const catalogue = loaded === "failed" ? undefined : loaded;
  const id = path || MINE;
  const shelf = catalogue?.shelf(id);
  useEffect(() => {
    if (shelf) explored.value = id === MINE ? ALL : id;
  }, [shelf?.id]);

  const isPlain = id === MINE && !isFiltered.value && order.value === LATEST_FIRST;
  const body = (): JSX.Element => {
    // The user's own games wait for nothing else.
    if (id === MINE && (isPlain || !catalogue)) return <GamesView />;
    if (!catalogue) return <p>{loaded ? t("library.fault") : app("app.loading")}</p>;
    if (path === "player") {
      return <PlayerPage catalogue={catalogue} name={params.get("name") ?? ""} />;
    }
    if (!shelf) return <p>{t("shelf.gone")}</p>;
    if (shelf.collection?.chapters) return <StudyChapters study={shelf.collection} />;
    return <GameTable key={id} catalogue={catalogue} shelf={shelf} />;
  };
  return (
    <div class="page games">
      <header>
        <h2>{app("nav.games")}</h2>
        <BackupButtons />
      </header>
      <ImportReport />
      <Shelves catalogue={catalogue} chosen={id} />
      {catalogue && <DeletedCollections catalogue={catalogue} />}
      {catalogue && shelf?.collection && (
        <CollectionTools key={id} catalogue={catalogue} shelf={shelf} of={shelf.collection} />
      )}
      {!shelf?.collection?.chapters && path !== "player" && (
        <GameControls catalogue={catalogue} id={id} />
      )}
      {body()}
      <RecentlyDeleted />
    </div>
  );
}
