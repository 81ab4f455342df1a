import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Session } from "../../../core/game/session.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { explore } from "../../state/library/explored.ts";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import { type Chapter, chapters, type Study, studies } from "../../state/storage/saved-study.ts";
import { addressOfDrill } from "../../state/studies/due.ts";
import { pgnOfStudy } from "../../state/studies/file.ts";
import {
  moveChapter,
  openChapter,
  readStudy,
  renameChapter,
  renameStudy,
  type WholeStudy,
} from "../../state/studies/study.ts";
import { reportStudyFault, studiesText } from "../../state/studies/text.ts";
import { download } from "../../ui/controls/download.ts";
import { ShowMore } from "../../ui/controls/ShowMore.tsx";
import { useStored } from "../../ui/hooks/use-stored.ts";
import { Thumbnail } from "../../ui/library/Thumbnail.tsx";
import { deleteWithUndo } from "../../ui/trash/delete.ts";
import { ListTitle } from "./ListTitle.tsx";
import { NameField } from "./NameField.tsx";
import "./study.css";

const PAGE = 20;
const PICTURE = 80;

async function exportStudy(whole: WholeStudy): Promise<void> {
  const parts: string[] = [];
  for await (const pgn of pgnOfStudy(whole)) parts.push(pgn);
  download(`${whole.study.name}.pgn`, new Blob(parts, { type: "text/plain" }));
}

export function StudyPage({ id }: { id: string }): JSX.Element {
  const t = useText(studiesText);
  const library = useText(libraryText);
  const app = useText(appText);
  const shown = useSignal(PAGE);
  const whole = useStored(async () => (await readStudy(id)) ?? "gone", [studies, chapters], id);
  if (whole === undefined) return <p>{app("app.loading")}</p>;
  if (typeof whole === "string") return <p>{t(whole === "gone" ? "study.gone" : "study.fault")}</p>;
  const { study, chapters: all } = whole;
  const button = (label: string, run: () => unknown, look = ""): JSX.Element => (
    <button type="button" class={`button ${look}`} disabled={all.length === 0} onClick={run}>
      {label}
    </button>
  );
  return (
    <>
      <ListTitle
        kind={library("collection.study")}
        name={study.name}
        label={t("study.name")}
        onRename={(name) => renameStudy(study, name).catch(reportStudyFault)}
      >
        <IconButton
          icon="trash"
          label={t("study.delete")}
          onClick={() => deleteWithUndo("studies", id, study.name)}
        />
      </ListTitle>
      <div class="button-row study-tools">
        {button(t("study.drill"), () => go(addressOfDrill(id)), "primary")}
        {button(t("study.explore"), () => explore(id))}
        {button(t("study.export"), () => exportStudy(whole).catch(reportStudyFault))}
      </div>
      <ol class="chapters">
        {all.slice(0, shown.value).map((chapter, at) => (
          <ChapterCard
            key={chapter.id}
            study={study}
            chapter={chapter}
            isFirst={at === 0}
            isLast={at === all.length - 1}
          />
        ))}
      </ol>
      <ShowMore shown={shown} total={all.length} step={5 * PAGE} />
      <p class="library-note">{t("study.how")}</p>
    </>
  );
}

interface CardProps {
  study: Study;
  chapter: Chapter;
  isFirst: boolean;
  isLast: boolean;
}

function ChapterCard({ study, chapter, isFirst, isLast }: CardProps): JSX.Element {
  const t = useText(studiesText);
  const { id, title, link } = chapter;
  const tiles = useMemo(() => {
    const opened = Session.fromLink(link);
    if (!opened.ok) return [];
    const session = opened.value;
    // An empty table would tell nothing of it.
    if (session.view.peek().tiles.length === 0) session.goTo(session.view.peek().lineEnd);
    const { tiles } = session.view.peek();
    session.dispose();
    return tiles;
  }, [link]);
  const move = (by: 1 | -1): unknown => moveChapter(study, id, by).catch(reportStudyFault);
  const open = (): unknown => openChapter(chapter).catch(reportStudyFault);
  return (
    <li>
      <button type="button" tabIndex={-1} aria-hidden="true" onClick={open}>
        <Thumbnail tiles={tiles} size={PICTURE} />
      </button>
      <NameField
        label={t("study.chapter")}
        value={title}
        onChange={(name) => renameChapter(study, id, name).catch(reportStudyFault)}
      />
      <div class="tools">
        <button type="button" class="button" aria-label={t("study.open", { title })} onClick={open}>
          {t("study.openShort")}
        </button>
        <IconButton icon="up" label={t("study.up")} disabled={isFirst} onClick={() => move(-1)} />
        <IconButton icon="down" label={t("study.down")} disabled={isLast} onClick={() => move(1)} />
        <IconButton
          icon="trash"
          label={t("study.remove")}
          onClick={() => deleteWithUndo("chapters", id, title)}
        />
      </div>
    </li>
  );
}
