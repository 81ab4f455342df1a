import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Explored, GameRow } from "../../../core/files/library.ts";
import { COLORS } from "../../../core/game/lookup.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { Select } from "../../../ui/Fields.tsx";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { type Book, bookFor } from "../../state/library/book.ts";
import { explored, hasLeftLine, leaveLine } from "../../state/library/explored.ts";
import type { GameList } from "../../state/library/lists.ts";
import { openedFiles } from "../../state/library/opened.ts";
import { ALL, MINE, OPENED, queryOf, REVIEWS } from "../../state/library/query.ts";
import { openRow } from "../../state/library/rows.ts";
import { libraryText, reportLibraryFault } from "../../state/library/text.ts";
import {
  collections as collectionStore,
  readCollections,
} from "../../state/storage/collections.ts";
import { studies } from "../../state/storage/saved-study.ts";
import { readStudies } from "../../state/studies/list.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { ShowMore } from "../../ui/controls/ShowMore.tsx";
import { useStored } from "../../ui/hooks/use-stored.ts";
import { ActiveFilters, FilterFields } from "../../ui/library/GameFilters.tsx";
import { FoldButton } from "../../ui/library/ListControls.tsx";
import { PlayerFilter } from "../../ui/library/PlayerFilter.tsx";
import { ResultBar } from "../../ui/library/ResultBar.tsx";
import { useList } from "../../ui/library/use-list.ts";
import { type Named, SCORES, useLibraryWords } from "../../ui/library/words.ts";
import { ExplorerMoves } from "./ExplorerMoves.tsx";
import type { ExplorerProps } from "./explorer-aid.tsx";
import "./explorer.css";

const LISTED_GAMES = 6;
const NONE: Named[] = [];

/** What was played from the position on the board, and what the engine's book has for it. */
export function OpeningExplorer(props: ExplorerProps): JSX.Element {
  const t = useText(libraryText);
  const app = useText(appText);
  const loaded = useList(explored.value);
  const stored = useStored(readNamed, [collectionStore, studies]);
  const ready = useSignal<GameList | undefined>(undefined);
  useEffect(() => {
    if (loaded === "gone") explored.value = ALL;
    if (typeof loaded !== "object") return;
    let isWanted = true;
    loaded.loadPositions().then(() => {
      if (isWanted) ready.value = loaded;
    }, reportLibraryFault);
    return () => {
      isWanted = false;
    };
  }, [loaded]);
  if (loaded === "failed") return <p class="small-print">{t("library.fault")}</p>;
  if (!ready.value) return <p class="small-print">{app("app.loading")}</p>;
  return (
    <Counts {...props} list={ready.value} collections={Array.isArray(stored) ? stored : NONE} />
  );
}

interface ListProps {
  list: GameList;
  collections: Named[];
}

function Counts({ list, collections, ...board }: ExplorerProps & ListProps): JSX.Element {
  const t = useText(libraryText);
  const app = useText(appText);
  const say = useLibraryWords();
  const { session } = board.picker;
  const listed = useSignal(LISTED_GAMES);
  const found = useMemo(() => {
    list.select();
    return list.index.explore(session.link(), listed.value);
  }, [list, session.view.value, queryOf(list.id), listed.value]);
  const played = useMemo(() => found.moves.filter(({ tally }) => tally.games > 0), [found]);
  const unplayable = played.reduce((left, { tally }) => left - tally.games, found.continued);
  const open = (row: GameRow): void => {
    leaveLine();
    openRow(list, row);
  };
  const back = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => back.current?.scrollIntoView({ block: "nearest" }), [session]);
  const choice = useMemo(() => {
    const likely = COLORS.map((color) => session.playerName(color));
    return <Choice list={list} collections={collections} likely={likely} />;
  }, [list, collections, session]);

  return (
    <div class="opening-explorer">
      {hasLeftLine() && (
        <button ref={back} type="button" class="button" onClick={() => history.back()}>
          <Icon name="previous" />
          {t("explorer.back")}
        </button>
      )}
      <p class="small-print" aria-live="polite">
        {list.total > 0
          ? t("explorer.count", {
              count: found.total.games,
              list: say.list(list.id, collections),
            })
          : t("explorer.empty")}{" "}
        {list.total === 0 && <a href="#/games/all">{app("nav.games")}</a>}
      </p>
      <ActiveFilters list={list} withPlayer />
      <ExplorerMoves
        {...board}
        drawing={played.length > 0 ? board.drawing : undefined}
        label={t("explorer.moves")}
        moves={played}
        figures={({ tally }) => (
          <>
            <span>{say.number(tally.games)}</span>
            <ResultBar tally={tally} />
          </>
        )}
        beside={({ example }) =>
          example && (
            <IconButton
              icon="next"
              label={t("library.open", { game: say.pairing(example) })}
              onClick={() => open(example)}
            />
          )
        }
      />
      {unplayable > 0 && (
        <p class="small-print">{t("explorer.otherRules", { count: unplayable })}</p>
      )}
      {choice}
      {found.games.length > 0 && (
        <section class="reached" aria-label={t("explorer.reached")}>
          <h3>{t("explorer.reached")}</h3>
          {found.games.map((row, place) => (
            <button key={place} type="button" onClick={() => open(row)}>
              <bdi>{say.pairing(row)}</bdi> <b>{SCORES[row.result]}</b> <span>{row.date}</span>
            </button>
          ))}
          <ShowMore shown={listed} total={found.total.games} step={4 * LISTED_GAMES} />
        </section>
      )}
      <BookMoves {...board} found={found} isAlone={played.length === 0} />
    </div>
  );
}

/** The lists that the user has named. */
async function readNamed(): Promise<Named[]> {
  return [...(await readCollections()), ...(await readStudies())];
}

/** Which list is counted, and under which filters. They are that list's own. */
function Choice({ list, collections, likely }: ListProps & { likely: string[] }): JSX.Element {
  const t = useText(libraryText);
  const say = useLibraryWords();
  const unfolded = useSignal(false);
  const ids = [MINE, REVIEWS, ALL, ...collections.map(({ id }) => id)];
  if (openedFiles.value?.collection.temporary) ids.push(OPENED);
  return (
    <>
      <PlayerFilter list={list} likely={likely} />
      <div class="list-tools">
        <FoldButton unfolded={unfolded} />
        <Select
          label={t("list.which")}
          value={explored.value}
          options={ids.map((id) => [id, say.list(id, collections)] as const)}
          onChange={(id) => {
            explored.value = id;
          }}
        />
      </div>
      {unfolded.value && <FilterFields id={list.id} />}
    </>
  );
}

interface BookProps extends ExplorerProps {
  found: Explored;
  isAlone: boolean;
}

function BookMoves({ found, isAlone, drawing, ...board }: BookProps): JSX.Element | null {
  const say = useLibraryWords();
  const t = useText(libraryText);
  const { rules, turn } = board.picker.session.view.value;
  const book = useSignal<Book | undefined>(undefined);
  useEffect(() => {
    bookFor(rules).then((loaded) => {
      book.value = loaded;
    }, reportLoadFailure);
  }, [board.picker]);
  const scoreOf = (key: string): number => {
    const white = book.value?.[key] ?? Number.NaN;
    return turn === "white" ? white : 100 - white;
  };
  const moves = useMemo(
    () =>
      found.moves
        .filter(({ key }) => scoreOf(key) >= 0)
        .sort((a, b) => scoreOf(b.key) - scoreOf(a.key)),
    [found, book.value],
  );
  if (moves.length === 0) return null;
  return (
    <section class="book">
      <h3>{t("book.title")}</h3>
      <ExplorerMoves
        {...board}
        drawing={isAlone ? drawing : undefined}
        label={t("book.title")}
        moves={moves}
        figures={({ key }) => <span>{say.percent(scoreOf(key))}</span>}
      />
      <p class="small-print">{t("book.about")}</p>
    </section>
  );
}
