/** The chapters without script: as pages of their own, and as a rule book. */

import type { JSX } from "preact";
import type { Bug } from "../../../../core/game/types.ts";
import { elementOf } from "../../../../embed/markup.ts";
import { stillOf } from "../../../../embed/still.ts";
import { useText } from "../../../../ui/surroundings.ts";
import { type Attributes, type Block, isInGallery } from "../blocks.ts";
import { CHAPTERS, type ChapterId, isBug, READING_ORDER } from "../chapters.ts";
import { COURSE_CHAPTERS } from "../course.ts";
import { inline, Prose, ViewLink } from "../Prose.tsx";
import { classicHand, TextTable } from "../Tables.tsx";
import { chapterText, learnText } from "../text.ts";
import { KitLinks, Snippet } from "../Webmasters.tsx";

/** On a screen, figures come alive as boards. In a book they are in one ink. */
export type Medium = "screen" | "book";

/** The rest is for site owners, or needs a board to move on. */
const IN_BOOK = READING_ORDER.filter(
  (id) => id !== "embed" && id !== "differences" && !(id in COURSE_CHAPTERS),
);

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

function Written({ block, medium }: { block: Block; medium: Medium }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  const text = say(block.name);
  const inBook = medium === "book";
  switch (block.kind) {
    case "text":
      return <Prose text={text} />;
    case "heading":
      return inBook ? <h3>{text}</h3> : <h2>{text}</h2>;
    case "tip":
      return (
        <p class="paper-tip">
          <strong>{t("learn.tip")}:</strong> {inline(text)}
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
    case "task": {
      const answer = say(`${block.name}.done`);
      const [piece, cell] = block.move.split(" ");
      const moves = inBook && block.board.hands === "hidden";
      const board = moves ? { ...block.board, arrows: `${piece}>${cell}` } : block.board;
      return (
        <figure>
          <Board board={board} title={text} medium={medium} />
          <figcaption>
            {inline(text)}
            {inBook ? (
              <p>
                <strong>{t(block.refusedBy ? "paper.illegal" : "paper.legal")}</strong> {answer}
              </p>
            ) : (
              <details>
                <summary>{t("paper.answer")}</summary>
                {answer}
              </details>
            )}
          </figcaption>
        </figure>
      );
    }
    case "game":
    case "figure": {
      const { board } = block;
      const caption = inBook && board.mode === "guide" ? t("paper.example") : text;
      return (
        <figure>
          <Board board={board} title={caption} medium={medium} />
          <figcaption>{inline(caption)}</figcaption>
          {isInGallery(block) && <Snippet board={board} plain />}
        </figure>
      );
    }
  }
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
              <h3>
                {say(bug)}: {say(`${bug}.summary`)}
              </h3>
              <Prose text={say(`${bug}.details`)} />
            </div>
          </div>
        ))}
      </section>
    </article>
  );
}
