import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { finished } from "../../state/storage/progress.ts";
import { type Block, isInGallery, lessonName } from "./blocks.ts";
import { CHAPTERS, type ChapterId, orderOf } from "./chapters.ts";
import { FinalGame } from "./FinalGame.tsx";
import { LiveBoard } from "./LiveBoard.tsx";
import { inline, Prose } from "./Prose.tsx";
import { TextTable, TileList } from "./Tables.tsx";
import { Task } from "./Task.tsx";
import { isSolved, Tick } from "./Tick.tsx";
import { Title } from "./Title.tsx";
import { chapterText, learnText } from "./text.ts";
import { KitLinks, Snippet } from "./Webmasters.tsx";

export function Chapter({ id }: { id: ChapterId }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  const order = orderOf(id);
  const index = order.indexOf(id);
  // A chapter counts as read by doing its exercises, or by reading on from its foot.
  const finish = (): void => finished.add(id, {});
  const solved = isSolved(id);
  useLayoutEffect(() => {
    if (solved) finish();
  }, [solved]);
  const turnTo = (side: "previous" | "next", other?: ChapterId): JSX.Element => (
    <a
      class={`learn-${side}`}
      href={other ? `#/learn/${other}` : "#/learn"}
      onClick={side === "next" ? finish : undefined}
    >
      <small>{t(`learn.${side}`)}</small> {other ? say(other) : t("learn.contents")}
    </a>
  );
  return (
    <article class="learn-chapter">
      <div class="learn-crumbs">
        <a href="#/learn">
          <Icon name="previous" />
          {t("learn.contents")}
        </a>
        {index + 1} / {order.length}
      </div>
      <Title text={say(id)} />
      {CHAPTERS[id].map((block) => (
        <Shown key={`${block.kind} ${block.name}`} block={block} />
      ))}
      <nav class="learn-turn" aria-label={t("learn.turnPage")}>
        {turnTo("previous", order[index - 1])}
        {turnTo("next", order[index + 1])}
      </nav>
    </article>
  );
}

function Shown({ block }: { block: Block }): JSX.Element {
  const t = useText(learnText);
  const text = useText(chapterText)(block.name);
  switch (block.kind) {
    case "text":
    case "screenText":
      return <Prose text={text} />;
    case "heading":
      return <h3>{text}</h3>;
    case "tip":
      return (
        <p class="learn-tip">
          <span class="learn-kicker">{t("learn.tip")}</span> {inline(text)}
        </p>
      );
    case "table":
      return <TextTable text={text} />;
    case "tiles":
      return <TileList />;
    case "snippet":
      return (
        <>
          <KitLinks />
          <Snippet board={{ mode: "guide", bug: "ant" }} />
        </>
      );
    case "task":
      return <Task task={block} />;
    case "game":
      return <FinalGame block={block} />;
    case "lesson": {
      const name = lessonName(block.board.bug);
      return (
        <figure class="learn-figure">
          <figcaption>
            {inline(text)}
            <Tick name={name} />
          </figcaption>
          <LiveBoard {...block.board} onhive-lesson={() => finished.add(name, {})} />
        </figure>
      );
    }
    case "figure":
      return (
        <figure class="learn-figure">
          <figcaption>{inline(text)}</figcaption>
          <LiveBoard {...block.board} />
          {isInGallery(block) && <Snippet board={block.board} />}
        </figure>
      );
  }
}
