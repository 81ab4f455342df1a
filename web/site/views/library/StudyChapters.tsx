import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { mainLine } from "../../../core/game/lines.ts";
import { viewAt } from "../../../core/game/notations.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { sessionOfLink } from "../../state/library/rows.ts";
import {
  type Chapter,
  changeChapters,
  offerUndo,
  placeOf,
  type Study,
  spliced,
} from "../../state/library/studies.ts";
import { libraryText, reportLibraryFault } from "../../state/library/text.ts";
import { DRILL, openLink } from "../../state/review/opening.ts";
import { Thumbnail } from "../../ui/library/Thumbnail.tsx";
import { NameField } from "./NameField.tsx";

const PICTURE = 92;

export function StudyChapters({ study }: { study: Study }): JSX.Element {
  const t = useText(libraryText);
  const { chapters = [] } = study;
  return (
    <>
      <ol class="chapters">
        {chapters.map((chapter, at) => (
          <ChapterCard key={chapter.title + chapter.link} study={study} chapter={chapter} at={at} />
        ))}
      </ol>
      <p class="library-note">{t("study.how")}</p>
    </>
  );
}

interface CardProps {
  study: Study;
  chapter: Chapter;
  at: number;
}

function ChapterCard({ study, chapter, at }: CardProps): JSX.Element {
  const t = useText(libraryText);
  const { title, link, ply } = chapter;
  const tiles = useMemo(() => {
    const session = sessionOfLink(link);
    if (!session) return [];
    const line = mainLine(session);
    const { tiles } = viewAt(session, line[ply - 1] ?? line.at(-1) ?? 0);
    session.dispose();
    return tiles;
  }, [link, ply]);

  const edit = (change: (all: Chapter[], at: number) => Chapter[]): Promise<void> =>
    changeChapters(study, (all) => {
      const now = placeOf(all, chapter);
      return now < 0 ? all : change(all, now);
    });
  const move = (step: number): unknown =>
    edit((all, now) => spliced(spliced(all, now, 1), Math.max(0, now + step), 0, chapter)).catch(
      reportLibraryFault,
    );
  const rename = (name: string): unknown =>
    edit((all, now) => spliced(all, now, 1, { ...chapter, title: name })).catch(reportLibraryFault);
  const remove = (): unknown =>
    edit((all, now) => spliced(all, now, 1)).then(
      () => offerUndo(study, "study.removed", title, (all) => spliced(all, at, 0, chapter)),
      reportLibraryFault,
    );
  return (
    <li>
      <button
        type="button"
        aria-label={t("library.open", { game: title })}
        onClick={() => openLink(link, { ply })}
      >
        <Thumbnail tiles={tiles} size={PICTURE} />
      </button>
      <NameField label={t("study.chapter")} value={title} onChange={rename} />
      <div class="tools">
        <button type="button" class="button" onClick={() => openLink(link, { ply: 0, to: DRILL })}>
          {t("drill.tool")}
        </button>
        <IconButton icon="up" label={t("study.up")} disabled={at === 0} onClick={() => move(-1)} />
        <IconButton
          icon="down"
          label={t("study.down")}
          disabled={at + 1 === study.chapters?.length}
          onClick={() => move(1)}
        />
        <IconButton icon="trash" label={t("study.remove")} onClick={remove} />
      </div>
    </li>
  );
}
