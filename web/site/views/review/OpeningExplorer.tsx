import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Explored, GameRow } from "../../../core/files/library.ts";
import { COLORS } from "../../../core/game/lookup.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { Select } from "../../../ui/Fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { type Book, bookFor } from "../../state/library/book.ts";
import type { Catalogue, Shelf } from "../../state/library/catalogue.ts";
import { openRow } from "../../state/library/games.ts";
import { ALL, explored, filter, order } from "../../state/library/query.ts";
import { libraryText, reportLibraryFault } from "../../state/library/text.ts";
import { reportLoadFailure } from "../../state/toasts.ts";
import { GameFilters } from "../../ui/library/GameFilters.tsx";
import { PlayerFilter } from "../../ui/library/PlayerFilter.tsx";
import { ResultBar } from "../../ui/library/ResultBar.tsx";
import { useCatalogue } from "../../ui/library/use-catalogue.ts";
import { SCORES, useLibraryWords } from "../../ui/library/words.ts";
import { ShowMore } from "../../ui/ShowMore.tsx";
import { ExplorerMoves } from "./ExplorerMoves.tsx";
import type { ExplorerProps } from "./explorer-aid.tsx";
import "./explorer.css";

const LISTED_GAMES = 6;

/** What was played from the position on the board, and what the engine's book has for it. */
export function OpeningExplorer(props: ExplorerProps): JSX.Element {
  const t = useText(libraryText);
  const app = useText(appText);
  const loaded = useCatalogue();
  const catalogue = loaded === "failed" ? undefined : loaded;
  const shelf = catalogue?.shelf(explored.value) ?? catalogue?.shelf(ALL);
  const withKeys = useSignal<Shelf | undefined>(undefined);
  useEffect(() => {
    if (!catalogue || !shelf) return;
    let isWanted = true;
    catalogue.loadKeys(shelf).then(() => {
      if (isWanted) withKeys.value = shelf;
    }, reportLibraryFault);
    return () => {
      isWanted = false;
    };
  }, [shelf]);
  if (!catalogue || !shelf || !withKeys.value) {
    return (
      <p class="small-print">{loaded === "failed" ? t("library.fault") : app("app.loading")}</p>
    );
  }
  return <Counts {...props} catalogue={catalogue} shelf={shelf} ready={withKeys.value === shelf} />;
}

interface CountsProps extends ExplorerProps {
  catalogue: Catalogue;
  shelf: Shelf;
  /** Whether every game of the shelf can be counted yet. */
  ready: boolean;
}

function Counts({ catalogue, shelf, ready, ...board }: CountsProps): JSX.Element {
  const t = useText(libraryText);
  const app = useText(appText);
  const say = useLibraryWords();
  const { session } = board.picker;
  const view = session.view.value;
  const listed = useSignal(LISTED_GAMES);
  const found = useMemo(() => {
    catalogue.select(shelf, filter.value, order.value);
    return catalogue.index.explore(session.link(), listed.value);
  }, [shelf, ready, view, filter.value, order.value, listed.value]);
  const played = useMemo(() => found.moves.filter(({ tally }) => tally.games > 0), [found]);
  const players = useMemo(() => {
    const all = catalogue.players(shelf);
    const here = COLORS.map((color) => session.playerName(color));
    return [...new Set([...here.filter((name) => all.includes(name)), ...all])];
  }, [shelf, session]);
  const unplayable = played.reduce((left, { tally }) => left - tally.games, found.continued);
  const opener = (row: GameRow): string => t("library.open", { game: say.pairing(row) });

  if (!ready) return <p class="small-print">{app("app.loading")}</p>;
  return (
    <div class="opening-explorer">
      <p class="small-print" aria-live="polite">
        {shelf.count > 0
          ? t("explorer.count", { count: say.number(found.total.games), shelf: say.shelf(shelf) })
          : t("explorer.empty")}{" "}
        {shelf.count === 0 && <a href="#/games">{app("nav.games")}</a>}
      </p>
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
              label={opener(example)}
              onClick={() => openRow(catalogue, example)}
            />
          )
        }
      />
      {unplayable > 0 && (
        <p class="small-print">{t("explorer.otherRules", { count: say.number(unplayable) })}</p>
      )}
      <PlayerFilter players={players} />
      {catalogue.shelves.some(({ count }) => count > 0) && (
        <GameFilters>
          <Select
            label={t("shelf.title")}
            value={shelf.id}
            options={catalogue.shelves.map((each) => [each.id, say.shelf(each)] as const)}
            onChange={(id) => {
              explored.value = id;
            }}
          />
        </GameFilters>
      )}
      {found.games.length > 0 && (
        <section class="reached" aria-label={t("explorer.reached")}>
          <h3>{t("explorer.reached")}</h3>
          {found.games.map((row) => (
            <button
              key={`${row.block} ${row.index}`}
              type="button"
              onClick={() => openRow(catalogue, row)}
            >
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

interface BookProps extends ExplorerProps {
  found: Explored;
  isAlone: boolean;
}

function BookMoves({ found, isAlone, drawing, ...board }: BookProps): JSX.Element | null {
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
        figures={({ key }) => <span>{scoreOf(key)}%</span>}
      />
      <p class="small-print">{t("book.about")}</p>
    </section>
  );
}
