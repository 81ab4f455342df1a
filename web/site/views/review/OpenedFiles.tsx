import type { JSX } from "preact";
import { useText } from "../../../ui/surroundings.ts";
import { keepOpenedList, stopListing } from "../../state/library/open-list.ts";
import { openedFiles } from "../../state/library/opened.ts";
import { OPENED } from "../../state/library/query.ts";
import { libraryText, reportLibraryFault } from "../../state/library/text.ts";
import { reviewText } from "../../state/review/text.ts";
import { ImportReport } from "../../ui/library/ImportReport.tsx";
import { ListOfGames } from "../../ui/library/ListOfGames.tsx";
import { openOpenDialog } from "./dialogs.ts";
import "./opened-files.css";

/** The games of an archive or of several files, which are no part of the library until kept. */
export function OpenedFiles(): JSX.Element | null {
  const t = useText(libraryText);
  const review = useText(reviewText);
  const report = openedFiles.value;
  if (!report) return null;
  const { name } = report.collection;
  return (
    <div class="page opened-files">
      <header>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <button
          type="button"
          class="button primary"
          aria-disabled={report.state === "reading" || report.read === 0}
          onClick={() => keepOpenedList().catch(reportLibraryFault)}
        >
          {t("import.keep")}
        </button>
        <button type="button" class="button" onClick={openOpenDialog}>
          {review("open.title")}
        </button>
      </header>
      <ImportReport report={report} onStop={stopListing} />
      <ListOfGames
        key={report.collection.id}
        id={OPENED}
        name={name}
        empty={report.state !== "reading" && report.read > 0 && <p>{t("list.expired")}</p>}
      />
    </div>
  );
}
