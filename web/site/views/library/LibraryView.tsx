import type { JSX } from "preact";
import { appText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";
import { latestImport, stopImport } from "../../state/library/importing.ts";
import { ALL, MINE, REVIEWS } from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import type { ViewProps } from "../../state/navigation.ts";
import { collections, surveyCollections } from "../../state/storage/collections.ts";
import { chapters, studies as studyStore } from "../../state/storage/saved-study.ts";
import { readStudies } from "../../state/studies/list.ts";
import { useStored } from "../../ui/hooks/use-stored.ts";
import { ImportReport } from "../../ui/library/ImportReport.tsx";
import { ListOfGames } from "../../ui/library/ListOfGames.tsx";
import { ProgressTool } from "../../ui/progress/ProgressButton.tsx";
import { RecentlyDeleted } from "../../ui/trash/RecentlyDeleted.tsx";
import { Archives } from "./Archives.tsx";
import { BackLink } from "./BackLink.tsx";
import { BackupTools } from "./Backup.tsx";
import { CollectionPage } from "./CollectionPage.tsx";
import { ListTabs, TABS } from "./ListTabs.tsx";
import { OwnGames } from "./OwnGames.tsx";
import { PlayerPage } from "./PlayerPage.tsx";
import { Shelves } from "./Shelves.tsx";
import { StudyPage } from "./StudyPage.tsx";
import { TransferReport } from "./TransferReport.tsx";
import "./shelves.css";

function closeReport(): void {
  latestImport.value = undefined;
}

/** `path` names a list, or is "progress" or "player". */
export default function LibraryView({ path, params }: ViewProps): JSX.Element {
  if (path === "progress") return <PlayerPage name={undefined} />;
  if (path === "player") return <PlayerPage name={params.get("name") ?? ""} />;
  return <Lists id={path || MINE} />;
}

function Lists({ id }: { id: string }): JSX.Element {
  const t = useText(libraryText);
  const app = useText(appText);
  const survey = useStored(surveyCollections, [collections]);
  const { found = [], unreadable = 0 } = typeof survey === "object" ? survey : {};
  const stored = useStored(readStudies, [studyStore, chapters]);
  const studies = Array.isArray(stored) ? stored : [];
  const isTab = TABS.some((tab) => tab === id);
  const isInside =
    !isTab && (!survey || !stored || [...found, ...studies].some((each) => each.id === id));
  const report = latestImport.value;

  const body = (): JSX.Element => {
    if (id === MINE) return <OwnGames />;
    if (id === REVIEWS || id === ALL) {
      const empty = id === REVIEWS && <p>{t("list.noReviews")}</p>;
      return <ListOfGames key={id} id={id} name={t(`list.${id}`)} empty={empty} />;
    }
    const collection = found.find((each) => each.id === id);
    if (collection) return <CollectionPage key={id} collection={collection} />;
    if (studies.some((each) => each.id === id)) return <StudyPage key={id} id={id} />;
    if (!survey || !stored) return <p>{app("app.loading")}</p>;
    return <p>{t(survey === "failed" || stored === "failed" ? "library.fault" : "list.gone")}</p>;
  };
  return (
    <div class="page games">
      <header>
        <h2>{isInside ? <BackLink list={MINE} /> : app("nav.games")}</h2>
        <div class="tools">
          <ProgressTool />
          <BackupTools />
        </div>
      </header>
      <TransferReport />
      {report && <ImportReport report={report} onStop={stopImport} onClose={closeReport} />}
      {!isInside && <Shelves collections={found} studies={studies} />}
      {!isInside && <ListTabs chosen={id} />}
      {unreadable > 0 && <p class="library-note">{t("library.unreadable")}</p>}
      {body()}
      {(id === MINE || id === ALL) && typeof survey === "object" && found.length === 0 && (
        <Archives />
      )}
      <RecentlyDeleted />
    </div>
  );
}
