import type { JSX } from "preact";
import { sayRecordError } from "../../../core/game/causes.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { MOST_GAMES } from "../../state/library/filling.ts";
import type { ImportReport as Report } from "../../state/library/report.ts";
import { libraryText } from "../../state/library/text.ts";
import { openLink } from "../../state/review/opening.ts";
import "./library.css";
import { joinSentences } from "../../../core/i18n/text.ts";

interface ImportReportProps {
  report: Report;
  onStop: () => void;
  /** Absent for files that are only open in Review: their list says how many games they have. */
  onClose?: () => void;
}

/** How far some files have been read, and then what they brought. */
export function ImportReport({ report, onStop, onClose }: ImportReportProps): JSX.Element | null {
  const t = useText(libraryText);
  const words = useWords();
  const { collection, state, read, added, failed } = report;
  const hasNews = !!onClose || state !== "done";
  if (!hasNews && failed === 0) return null;
  const counts =
    state === "reading"
      ? [t("import.read", { count: read })]
      : [
          t("import.added", { count: added }),
          read > added && t("import.known", { count: read - added }),
        ];
  return (
    <section class="import-report" aria-label={t("import.title")}>
      {hasNews && (
        <div>
          <p role="status" aria-busy={state === "reading"}>
            {t(`import.${state}`, { name: collection.name, most: MOST_GAMES })}{" "}
            {onClose && joinSentences(counts)}
          </p>
          {state === "reading" ? (
            <button type="button" class="button" onClick={onStop}>
              {t("import.stop")}
            </button>
          ) : (
            onClose && <IconButton icon="close" label={words.t("action.close")} onClick={onClose} />
          )}
        </div>
      )}
      {state === "reading" && <progress value={report.progress} aria-label={t("import.title")} />}
      {failed > 0 && <Troubles report={report} />}
    </section>
  );
}

/** Each game that could not be read to its end, with the reason. It opens as far as it goes. */
function Troubles({ report: { read, failed, troubles } }: { report: Report }): JSX.Element {
  const t = useText(libraryText);
  const locale = useLocale();
  return (
    <details open={read === 0 || undefined}>
      <summary>{t("import.troubles", { count: failed })}</summary>
      <ul>
        {troubles.map(({ file, link, error, notes }, place) => (
          <li key={place}>
            <span>
              <b>
                <bdi>{file}</bdi>
              </b>{" "}
              {error && sayRecordError(error, locale)}
            </span>
            {link && (
              <button type="button" class="button" onClick={() => openLink(link, { error, notes })}>
                {t("import.openPart")}
              </button>
            )}
          </li>
        ))}
        {failed > troubles.length && <li>…</li>}
      </ul>
    </details>
  );
}
