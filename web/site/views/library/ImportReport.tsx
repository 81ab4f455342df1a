import type { JSX } from "preact";
import { sayRecordError } from "../../../core/game/causes.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { latestImport, MOST_GAMES, stopImport } from "../../state/library/importing.ts";
import { libraryText } from "../../state/library/text.ts";
import { reviewText } from "../../state/review/text.ts";
import { useLibraryWords } from "../../ui/library/words.ts";

/** How far an import has come, and then what it brought. */
export function ImportReport(): JSX.Element | null {
  const t = useText(libraryText);
  const review = useText(reviewText);
  const words = useWords();
  const say = useLibraryWords();
  const locale = useLocale();
  const report = latestImport.value;
  if (!report) return null;
  const { state, troubles } = report;
  const close = (): void => {
    latestImport.value = undefined;
  };
  return (
    <section class="import-report" aria-label={t("import.title")}>
      <div>
        <p role="status" aria-busy={state === "reading"}>
          <b>
            <bdi>{report.name}</bdi>
          </b>{" "}
          {t(`import.${state}`, { most: say.number(MOST_GAMES) })}{" "}
          {t("import.counts", { added: say.number(report.added), known: say.number(report.known) })}
        </p>
        {state === "reading" ? (
          <button type="button" class="button" onClick={stopImport}>
            {review("list.stop")}
          </button>
        ) : (
          <IconButton icon="close" label={words.t("action.close")} onClick={close} />
        )}
      </div>
      {state === "reading" && <progress value={report.progress} aria-label={t("import.title")} />}
      {troubles.length > 0 && (
        <details open={report.added + report.known === 0 || undefined}>
          <summary>{t("import.troubles", { count: say.number(report.failed) })}</summary>
          <ul>
            {troubles.map((trouble) => {
              const { file, failure } = trouble;
              return (
                <li key={trouble}>
                  <b>
                    <bdi>{file}</bdi>
                  </b>{" "}
                  {sayRecordError(failure, locale)}
                </li>
              );
            })}
            {report.failed > troubles.length && <li>…</li>}
          </ul>
        </details>
      )}
    </section>
  );
}
