import type { JSX } from "preact";
import { sayRecordError } from "../../../core/game/causes.ts";
import { backupText } from "../../../core/i18n/compiled/backup.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import type { Part } from "../../state/backup/parts.ts";
import type { Restored } from "../../state/backup/restore.ts";
import { type Outcome, outcomes, running } from "../../state/backup/transfer.ts";
import { latestImport } from "../../state/library/importing.ts";
import { studiesText } from "../../state/studies/text.ts";
import "./transfer.css";
import { joinSentences } from "../../../core/i18n/text.ts";

/** The progress of an export or a restore, and then what came of it. */
export function TransferReport(): JSX.Element | null {
  const t = useText(backupText);
  const words = useWords();
  const task = running.value;
  // A collection that is being restored has a bar of its own.
  if (task?.kind === "restoring" && latestImport.value?.state === "reading") return null;
  if (!task && outcomes.value.length === 0) return null;
  const close = (): void => {
    outcomes.value = [];
  };
  return (
    <section class="transfer-report" aria-label={t("backup.title")}>
      <div role="status">
        {task ? (
          <p>{t(`backup.${task.kind}`)}</p>
        ) : (
          outcomes.value.map((outcome) => <Told key={outcome} outcome={outcome} />)
        )}
        {task && <progress value={task.progress} aria-label={t(`backup.${task.kind}`)} />}
      </div>
      {task ? (
        <button type="button" class="button" onClick={task.stop}>
          {t("backup.stop")}
        </button>
      ) : (
        <IconButton icon="close" label={words.t("action.close")} onClick={close} />
      )}
    </section>
  );
}

function Told({ outcome }: { outcome: Outcome }): JSX.Element {
  const t = useText(backupText);
  const study = useText(studiesText);
  const locale = useLocale();
  if (outcome.kind === "refused")
    return <p>{t(`backup.${outcome.fault}`, { name: outcome.name })}</p>;
  if (outcome.kind === "exported")
    return <Missing why={t("backup.leftOut")} parts={outcome.missing} />;
  if (outcome.kind === "restored") return <Restore {...outcome.restored} />;
  const { name, imports, failures } = outcome;
  const sentences = imports.flatMap(({ study: { name }, added, advanced, removed, newerHere }) => [
    study("study.imported", { name, added, advanced }),
    removed > 0 && study("study.removed", { count: removed }),
    newerHere > 0 && study("study.newerHere", { count: newerHere }),
  ]);
  const cause = failures[0] && sayRecordError(failures[0], locale);
  if (cause) sentences.push(study("study.failed", { name, count: failures.length, cause }));
  return <p>{joinSentences(sentences)}</p>;
}

function Restore(restored: Restored): JSX.Element {
  const { games, reviews, chapters, newerHere, collections, missing } = restored;
  const t = useText(backupText);
  const study = useText(studiesText);
  const sentences = [
    t("backup.restored", { added: games.added }),
    games.known > 0 && t("backup.known", { count: games.known }),
    games.advanced > 0 && t("backup.advanced", { count: games.advanced }),
    reviews > 0 && t("backup.reviews", { count: reviews }),
    chapters > 0 && t("backup.chapters", { count: chapters }),
    newerHere > 0 && study("study.newerHere", { count: newerHere }),
    collections > 0 && t("backup.collections", { count: collections }),
  ];
  return (
    <>
      <p>{joinSentences(sentences)}</p>
      {(["damaged", "storage", "stopped"] as const).map((cause) => (
        <Missing
          key={cause}
          why={t(`backup.${cause}`)}
          parts={missing.filter((part) => part.cause === cause)}
        />
      ))}
    </>
  );
}

function Missing({ why, parts }: { why: string; parts: Part[] }): JSX.Element | null {
  const t = useText(backupText);
  const names = parts.map((part) =>
    "name" in part ? t(`part.${part.kind}`, { name: part.name }) : t(`part.${part.kind}`),
  );
  if (names.length === 0) return null;
  return (
    <>
      <p>
        <strong>{why}</strong>
      </p>
      <ul>
        {[...new Set(names)].map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </>
  );
}
