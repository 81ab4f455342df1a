import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Column, GameRow } from "../../../core/files/library.ts";
import type { Tile } from "../../../core/game/types.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { Select } from "../../../ui/Fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import type { Catalogue, Shelf } from "../../state/library/catalogue.ts";
import { finalTiles, openRow } from "../../state/library/games.ts";
import {
  addressOfPlayer,
  filter,
  LATEST_FIRST,
  MINE,
  order,
  REVIEWS,
} from "../../state/library/query.ts";
import { libraryText } from "../../state/library/text.ts";
import { reviewText } from "../../state/review/text.ts";
import { GameFilters } from "../../ui/library/GameFilters.tsx";
import { PlayerFilter } from "../../ui/library/PlayerFilter.tsx";
import { Thumbnail } from "../../ui/library/Thumbnail.tsx";
import { SCORES, useLibraryWords } from "../../ui/library/words.ts";
import { ShowMore } from "../../ui/ShowMore.tsx";

const PAGE = 24;
const PICTURE = 56;
const COLUMNS: Column[] = ["white", "black", "result", "date", "length", "bugs"];

function sortBy(column: Column, falling = column === "date"): void {
  order.value = column === "date" && falling ? LATEST_FIRST : { column, falling };
}

interface ControlsProps {
  catalogue: Catalogue | undefined;
  id: string;
}

/** The filters. The user's own games keep the players folded away too, as they have few. */
export function GameControls({ catalogue, id }: ControlsProps): JSX.Element {
  const t = useText(libraryText);
  const play = useText(playText);
  const shelf = catalogue?.shelf(id);
  const players = <PlayerFilter players={catalogue && shelf ? catalogue.players(shelf) : []} />;
  return (
    <search class="game-controls">
      {id !== MINE && players}
      <GameFilters>
        {id === MINE && players}
        <Select
          label={t("column.sort")}
          value={order.value.column}
          options={COLUMNS.map((column) => [column, t(`column.${column}`)] as const)}
          onChange={(column) => sortBy(column)}
        />
      </GameFilters>
      {id === MINE && <a href={addressOfPlayer(play("player.you"))}>{t("player.yours")}</a>}
    </search>
  );
}

export function GameTable({
  catalogue,
  shelf,
}: {
  catalogue: Catalogue;
  shelf: Shelf;
}): JSX.Element {
  const t = useText(libraryText);
  const say = useLibraryWords();
  const shown = useSignal(PAGE);
  const count = catalogue.select(shelf, filter.value, order.value);
  const { column: sorted, falling } = order.value;
  if (shelf.count === 0)
    return <p>{t(shelf.id === REVIEWS ? "shelf.noReviews" : "shelf.empty")}</p>;
  return (
    <>
      <p class="library-note" role="status">
        {t("shelf.count", { count: say.number(count), total: say.number(shelf.count) })}
      </p>
      <table class="game-table">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t("column.picture")}</span>
            </th>
            {COLUMNS.map((column) => (
              <th
                key={column}
                scope="col"
                data-column={column}
                aria-sort={column !== sorted ? undefined : falling ? "descending" : "ascending"}
              >
                <button
                  type="button"
                  onClick={() => sortBy(column, column === sorted ? !falling : undefined)}
                >
                  {t(`column.${column}`)}
                  {column === sorted && <Icon name={falling ? "down" : "up"} />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {catalogue.index.rows(shown.value).map((row) => (
            <Row key={`${row.block} ${row.index}`} catalogue={catalogue} row={row} />
          ))}
        </tbody>
      </table>
      <ShowMore shown={shown} total={count} step={2 * PAGE} />
    </>
  );
}

function Row({ catalogue, row }: { catalogue: Catalogue; row: GameRow }): JSX.Element {
  const t = useText(libraryText);
  const review = useText(reviewText);
  const say = useLibraryWords();
  const tiles = useSignal<Tile[]>([]);
  useEffect(() => {
    // Opening the game says what is wrong with one that has no picture.
    finalTiles(catalogue, row).then(
      (found) => {
        tiles.value = found;
      },
      () => {},
    );
  }, []);
  return (
    // The picture is the button for a keyboard, and its click arrives here.
    <tr onClick={() => openRow(catalogue, row)}>
      <td>
        <button type="button" aria-label={t("library.open", { game: say.pairing(row) })}>
          <Thumbnail tiles={tiles.value} size={PICTURE} />
        </button>
      </td>
      {(["white", "black"] as const).map((color) => (
        <td key={color} data-won={row.result === color}>
          <bdi>{row[color] || "–"}</bdi>
        </td>
      ))}
      <td data-column="result" title={review(`result.${row.result}`)}>
        {SCORES[row.result]}
      </td>
      <td data-column="date">{row.date}</td>
      <td data-column="length">{row.plies}</td>
      <td data-column="bugs">
        {say.bugSet(row.gameType)}
        <small>{row.shape && say.shape(row.shape)}</small>
      </td>
    </tr>
  );
}
