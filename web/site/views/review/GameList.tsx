import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sayRecordError } from "../../../core/game/causes.ts";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { libraryText } from "../../state/library/text.ts";
import { go } from "../../state/navigation.ts";
import {
  type Collection,
  chosen,
  games,
  type ListedGame,
  matching,
} from "../../state/review/collection.ts";
import { openListed, stopReading } from "../../state/review/open-files.ts";
import { reviewText } from "../../state/review/text.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { useLibraryWords } from "../../ui/library/words.ts";
import { ShowMore } from "../../ui/ShowMore.tsx";
import { Filters } from "./Filters.tsx";
import { sayDate, score } from "./facts.ts";
import { openOpenDialog } from "./OpenDialog.tsx";
import "./list.css";

/** Rows are added this many at a time, however many games there are. */
const PAGE = 60;

function keep(files: File[]): void {
  import("../../state/library/importing.ts").then(({ importFilesAsCollection }) => {
    stopReading();
    go("#/games");
    return importFilesAsCollection(files);
  }, reportLoadFailure);
}

/** The games of an archive or of several files. */
export function GameList({ collection }: { collection: Collection }): JSX.Element {
  const t = useText(reviewText);
  const library = useText(libraryText);
  const list = useRef<HTMLUListElement>(null);
  const shown = useSignal(
    PAGE + Math.max(0, chosen.value ? matching.value.indexOf(chosen.value) : 0),
  );
  const [count, total] = [matching.value.length, games.value.length];

  useLayoutEffect(() => list.current?.querySelector<HTMLElement>("[aria-current]")?.focus(), []);

  return (
    <div class="page game-list">
      <header>
        <h2>{collection.name || t("list.title")}</h2>
        <button type="button" class="button primary" onClick={() => keep(collection.files)}>
          {library("import.keep")}
        </button>
        <button type="button" class="button" onClick={openOpenDialog}>
          {t("open.title")}
        </button>
      </header>
      {collection.state === "reading" && (
        <div class="reading">
          <progress value={collection.progress} aria-label={t("open.reading")} />
          <button type="button" class="button" onClick={stopReading}>
            {t("list.stop")}
          </button>
        </div>
      )}
      <Filters />
      <p role="status" aria-busy={collection.state === "reading"}>
        {count === total ? t("list.count", { count }) : t("list.some", { count, total })}{" "}
        {collection.state === "stopped" && t("list.stopped")}
      </p>
      <Troubles collection={collection} />
      <ul ref={list} class="game-rows">
        {matching.value.slice(0, shown.value).map((listed) => (
          <Row key={listed} listed={listed} />
        ))}
      </ul>
      <ShowMore shown={shown} total={count} step={4 * PAGE} />
    </div>
  );
}

function Row({ listed }: { listed: ListedGame }): JSX.Element {
  const t = useText(reviewText);
  const words = useWords();
  const locale = useLocale();
  const say = useLibraryWords();
  const { white, black, date, gameType, plies, shape, ending, error } = listed.game;
  const facts = [
    t("list.moves", { count: plies }),
    say.bugSet(gameType),
    shape && say.shape(shape),
    sayDate(date, locale),
  ];
  return (
    <li>
      <button
        type="button"
        title={listed.file}
        aria-current={listed === chosen.value || undefined}
        onClick={() => openListed(listed)}
      >
        <span class="players">
          <bdi data-won={ending?.winner === "white"}>{white || words.color("white")}</bdi> –{" "}
          <bdi data-won={ending?.winner === "black"}>{black || words.color("black")}</bdi>
          {error && <span class="damaged">{t("list.damaged")}</span>}
        </span>
        <span class="score" aria-hidden="true">
          {ending ? score(ending) : "…"}
        </span>
        <span class="unseen">{ending ? words.ending(ending) : t("result.unfinished")}</span>
        <span class="facts">{facts.filter(Boolean).join(" · ")}</span>
      </button>
    </li>
  );
}

const MOST_TROUBLES = 500;

/** Each game that could not be read to its end, with the reason. */
function Troubles({ collection }: { collection: Collection }): JSX.Element | null {
  const t = useText(reviewText);
  const locale = useLocale();
  const troubles = collection.found.filter((found) => "failure" in found || found.game.error);
  if (troubles.length === 0) return null;
  return (
    <details class="troubles" open={games.value.length === 0 || undefined}>
      <summary>{t("list.troubles", { count: troubles.length })}</summary>
      <ul>
        {troubles.slice(0, MOST_TROUBLES).map((found) => (
          <li key={found}>
            <b>
              <bdi>{found.file}</bdi>
            </b>{" "}
            {"failure" in found
              ? sayRecordError(found.failure, locale)
              : found.game.error && sayRecordError(found.game.error, locale)}
            {"game" in found && (
              <button type="button" class="button" onClick={() => openListed(found)}>
                {t("tool.open")}
              </button>
            )}
          </li>
        ))}
        {troubles.length > MOST_TROUBLES && <li>…</li>}
      </ul>
    </details>
  );
}
