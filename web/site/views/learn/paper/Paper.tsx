/** The chapters without script: as pages of their own, and as a rule book. */

import type { JSX } from "preact";
import type { Bug } from "../../../../core/game/types.ts";
import { elementOf } from "../../../../embed/markup.ts";
import { stillOf } from "../../../../embed/still.ts";
import { useText } from "../../../../ui/surroundings.ts";
import {
  type Attributes,
  type Block,
  type FigureBlock,
  isInGallery,
  type TaskBlock,
} from "../blocks.ts";
import { CHAPTERS, type ChapterId, isBug, READING_ORDER } from "../chapters.ts";
import { COURSE_CHAPTERS } from "../course.ts";
import { inline, Prose, ViewLink } from "../Prose.tsx";
import { classicHand, TextTable } from "../Tables.tsx";
import { chapterText, learnText } from "../text.ts";
import { KitLinks, Snippet } from "../Webmasters.tsx";
import { answerTo } from "./answer.ts";

/** On a screen, figures come alive as boards. In a book they are in one ink. */
export type Medium = "screen" | "book";

/** The course needs a board to move on. */
const IN_BOOK = READING_ORDER.filter((id) => !(id in COURSE_CHAPTERS));

function Html({ html }: { html: string }): JSX.Element {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A file on a screen, since a board that comes alive hides the gradients that pictures share. */
function TilePicture({ bug, medium }: { bug: Bug; medium: Medium }): JSX.Element {
  if (medium === "book") return <Html html={tileSvg(bug, "ink")} />;
  return <img src={`../${bug}.svg`} alt="" width={56} height={59} />;
}

export function tileSvg(bug: Bug, tiles?: "ink"): string {
  return stillOf({ position: `w${bug[0]?.toUpperCase()}@0,0` }, { width: 56, tiles });
}

function Board(props: { board: Attributes; title: string; medium: Medium }): JSX.Element {
  const { board, medium } = props;
  const title = props.title.replaceAll("**", "");
  if (medium === "book")
    return <Html html={stillOf({ ...board, hands: "" }, { title, tiles: "ink" })} />;
  return <Html html={elementOf(board, "", stillOf(board, { title }))} />;
}

export function Blocks({ id, medium }: { id: ChapterId; medium: Medium }): JSX.Element {
  return (
    <>
      {CHAPTERS[id].map((block) => (
        <Written key={`${block.kind} ${block.name}`} block={block} medium={medium} />
      ))}
    </>
  );
}

function Written({ block, medium }: { block: Block; medium: Medium }): JSX.Element | null {
  const t = useText(learnText);
  const say = useText(chapterText);
  const text = say(block.name);
  const inBook = medium === "book";
  switch (block.kind) {
    case "text":
      return <Prose text={text} />;
    case "screenText":
      return inBook ? null : <Prose text={text} />;
    case "heading":
      return inBook ? <h3>{text}</h3> : <h2>{text}</h2>;
    case "tip":
      return (
        <p class="paper-tip">
          <strong>{t("paper.tip")}</strong> {inline(text)}
        </p>
      );
    case "table":
      return <TextTable text={text} />;
    case "tiles":
      return (
        <ul class="paper-tiles">
          {classicHand().map(({ bug, count }) => (
            <li key={bug}>
              <TilePicture bug={bug} medium={medium} />
              <ViewLink view={`learn/${bug}`}>{say(bug)}</ViewLink> × {count}
            </li>
          ))}
        </ul>
      );
    case "snippet":
      return (
        <>
          <KitLinks />
          <Snippet board={{ mode: "guide", bug: "ant" }} plain />
        </>
      );
    case "task":
      return inBook ? <PrintedTask task={block} /> : <PageTask task={block} />;
    case "lesson":
    case "game":
    case "figure":
      return <Figure block={block} medium={medium} />;
  }
}

function Figure({ block, medium }: { block: FigureBlock; medium: Medium }): JSX.Element {
  const t = useText(learnText);
  const text = useText(chapterText)(block.name);
  const { board, kind } = block;
  // A lesson's picture is only its example, so it has a caption of its own.
  const still = kind === "lesson" ? t("paper.example") : text;
  return (
    <figure>
      <Board board={board} title={still} medium={medium} />
      <figcaption>
        {kind === "game" && <strong>{t("paper.win")} </strong>}
        {medium === "screen" && still !== text && <span class="paper-live">{text}</span>}
        <span class={still === text ? undefined : "paper-still"}>{inline(still)}</span>
      </figcaption>
      {isInGallery(block) && <Snippet board={board} plain />}
    </figure>
  );
}

function PrintedTask({ task }: { task: TaskBlock }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  return (
    <figure>
      <Board board={answerTo(task)} title={say(task.name)} medium="book" />
      <figcaption>
        {inline(say(task.name))}
        <p>
          {task.refusedBy && <strong>{t("paper.illegal")}</strong>} {say(`${task.name}.done`)}
        </p>
      </figcaption>
    </figure>
  );
}

/** live.ts gives it a `data-outcome`, which shows the verdict. Until then the answer is folded. */
function PageTask({ task }: { task: TaskBlock }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  const [text, answer] = [say(task.name), say(`${task.name}.done`)];
  return (
    <figure data-task={task.name}>
      <figcaption>
        <strong>{t("paper.try")}</strong> {inline(text)}
      </figcaption>
      <Board board={task.board} title={text} medium="screen" />
      <div aria-live="polite">
        <p class="paper-right">{answer}</p>
        <p class="paper-missed">{t(task.goal ? "learn.notThat" : "learn.missed")}</p>
      </div>
      <button type="button">{t("learn.show")}</button>
      <details>
        <summary>{t("paper.answer")}</summary>
        <Html html={stillOf(answerTo(task), { title: answer })} />
        <p>
          {task.refusedBy && <strong>{t("paper.illegal")}</strong>} {answer}
        </p>
      </details>
    </figure>
  );
}

export function RuleBook(): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  return (
    <article class="paper book">
      <h1>{t("paper.book")}</h1>
      <p>{t("learn.lead")}</p>
      {IN_BOOK.map((id) => (
        <section key={id} id={id}>
          <h2>{say(id)}</h2>
          <Blocks id={id} medium="book" />
        </section>
      ))}
      <section class="paper-summary">
        <h2>{t("paper.summary")}</h2>
        {READING_ORDER.filter(isBug).map((bug) => (
          <div key={bug}>
            <TilePicture bug={bug} medium="book" />
            <div>
              <h3>{t("paper.heading", { title: say(bug), summary: say(`${bug}.summary`) })}</h3>
              <Prose text={say(`${bug}.details`)} />
            </div>
          </div>
        ))}
      </section>
    </article>
  );
}
