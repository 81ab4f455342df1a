import type { JSX } from "preact";
import { useText } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";
import { finished } from "../../state/storage/progress.ts";
import { ProgressButton } from "../../ui/progress/ProgressButton.tsx";
import { bookmarkedStep } from "./bookmark.ts";
import { type ChapterId, isBug, PARTS, READING_ORDER } from "./chapters.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { ChapterMark, Tick } from "./Tick.tsx";
import { Title } from "./Title.tsx";
import { chapterText, learnText } from "./text.ts";

const COVER = "bQ@0,0 bG@-1,0 wS@-2,0 wQ@-2,1 bB@0,-1 wG@1,-1 wB@1,0 bA@-1,1 wA@2,0";

/** The front page. `lost` says that the address named no chapter. */
export function Contents({ lost, onPrint }: { lost: boolean; onPrint: () => void }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  const done = finished.get("tutorial");
  return (
    <div class="learn-front">
      <Title text={t("learn.title")} />
      <p>{t("learn.lead")}</p>
      {lost && <p class="learn-tip">{t("learn.missing")}</p>}
      <section class="learn-invitation">
        <LiveBoard position={COVER} arrows="wA>0,1" />
        <div>
          <h3>
            {t("tutorial.title")}
            <Tick name="tutorial" />
          </h3>
          <p>{t("tutorial.pitch")}</p>
          <div class="button-row">
            <a class={done ? "button" : "button primary"} href="#/learn/tutorial">
              {t(
                bookmarkedStep() > 0
                  ? "tutorial.resume"
                  : done
                    ? "tutorial.again"
                    : "tutorial.start",
              )}
            </a>
            {done && <ProgressButton />}
          </div>
        </div>
      </section>
      {PARTS.map(({ name, chapters }) => (
        <section key={name}>
          <h3>{t(`learn.${name}`)}</h3>
          <ul class="learn-list">
            {chapters.map((id) => (
              <li key={id}>
                <a href={`#/learn/${id}`}>
                  <Emblem id={id} />
                  <span>
                    <strong>{say(id)}</strong> <small>{say(`${id}.summary`)}</small>
                  </span>
                  <ChapterMark id={id} />
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <footer>
        <button type="button" class="learn-quiet" onClick={onPrint}>
          {t("paper.print")}
        </button>
        <a class="learn-quiet" href="#/learn/embed">
          {t("learn.owners")}
        </a>
      </footer>
    </div>
  );
}

/** The contents beside a chapter, where there is room. */
export function Sidebar({ current }: { current: ChapterId }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  return (
    <nav class="learn-sidebar" aria-label={t("learn.contents")}>
      <a href="#/learn/tutorial">{t("tutorial.title")}</a>
      {PARTS.map(({ name, chapters }) => (
        <div key={name}>
          <p class="learn-kicker">{t(`learn.${name}`)}</p>
          {chapters.map((id) => (
            <a key={id} href={`#/learn/${id}`} aria-current={id === current ? "page" : undefined}>
              {say(id)}
              <ChapterMark id={id} />
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}

function Emblem({ id }: { id: ChapterId }): JSX.Element {
  if (isBug(id)) return <TileIcon face={{ color: "white", bug: id }} />;
  return (
    <span class="learn-number" aria-hidden="true">
      {READING_ORDER.indexOf(id) + 1}
    </span>
  );
}
