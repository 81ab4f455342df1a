import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameRow } from "../../../core/files/library.ts";
import { COLORS } from "../../../core/game/lookup.ts";
import type { Tile } from "../../../core/game/types.ts";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import type { GameList } from "../../state/library/lists.ts";
import {
  addressOfList,
  COLUMNS,
  changeQuery,
  queryOf,
  REVIEWS,
} from "../../state/library/query.ts";
import { finalTiles, openListed } from "../../state/library/rows.ts";
import { libraryText } from "../../state/library/text.ts";
import { openedFrom } from "../../state/review/current.ts";
import { summaryOf } from "../../state/review/summary.ts";
import { ShowMore } from "../controls/ShowMore.tsx";
import { deleteWithUndo } from "../trash/delete.ts";
import { Thumbnail } from "./Thumbnail.tsx";
import { SCORES, useLibraryWords } from "./words.ts";
import "./game-table.css";

const PAGE = 24;
const PICTURE = 56;

/** The selected games of a list. It comes back at the game that was opened from it. */
export function GameTable({ list }: { list: GameList }): JSX.Element {
  const t = useText(libraryText);
  const body = useRef<HTMLTableSectionElement>(null);
  const listed = openedFrom();
  const current = listed?.back === addressOfList(list.id) ? listed.number - 1 : undefined;
  const shown = useSignal(PAGE + (current ?? 0));
  useLayoutEffect(() => body.current?.querySelector<HTMLElement>("[aria-current]")?.focus(), []);
  const { column: sorted, falling } = queryOf(list.id).order;
  return (
    <>
      <table class="game-table" data-reviews={list.id === REVIEWS}>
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
                  onClick={() =>
                    changeQuery(
                      list.id,
                      {},
                      { column, falling: column === sorted ? !falling : column === "date" },
                    )
                  }
                >
                  {t(`column.${column}`)}
                  {column === sorted && <Icon name={falling ? "down" : "up"} />}
                </button>
              </th>
            ))}
            {list.id === REVIEWS && <td data-column="delete" />}
          </tr>
        </thead>
        <tbody ref={body}>
          {list
            .rows(0, shown.value)
            .flatMap((game, place) =>
              [game, ...game.copies].map((row) => (
                <Row
                  key={list.singleAt(row)?.id ?? `${row.block} ${row.index}`}
                  list={list}
                  row={row}
                  isCopy={row !== game}
                  isCurrent={place === current && row === game}
                  onOpen={() => openListed(list, place, row)}
                />
              )),
            )}
        </tbody>
      </table>
      <ShowMore shown={shown} total={list.select().count} step={2 * PAGE} />
    </>
  );
}

interface RowProps {
  list: GameList;
  row: GameRow;
  /** It repeats the game above, with other notes. */
  isCopy: boolean;
  isCurrent: boolean;
  onOpen: () => void;
}

function Row({ list, row, isCopy, isCurrent, onOpen }: RowProps): JSX.Element {
  const t = useText(libraryText);
  const say = useLibraryWords();
  const locale = useLocale();
  const tiles = useSignal<Tile[]>([]);
  useEffect(() => {
    // Opening the game says what is wrong with one that has no picture.
    finalTiles(list, row).then(
      (found) => {
        tiles.value = found;
      },
      () => {},
    );
  }, [list.blocks[row.block]]);
  const ratings = { white: row.whiteRating, black: row.blackRating };
  const review = list.id === REVIEWS ? list.singleAt(row) : undefined;
  const note = useMemo(() => review && summaryOf(review.text, locale)?.note, [review]);
  const changed =
    review?.changed &&
    t("list.changed", {
      date: new Date(review.changed).toLocaleDateString(locale.language, { dateStyle: "medium" }),
    });
  const remarks = [
    note,
    changed,
    row.title,
    isCopy && t("list.copy"),
    row.isCutShort && t("list.cutShort"),
  ];
  const caption = [...remarks, row.event].filter(Boolean).join(" · ");
  const game = [say.pairing(row), note ?? row.title].filter(Boolean).join(", ");
  return (
    // The picture is the button for a keyboard, and its click arrives here.
    <tr
      data-current={isCurrent}
      data-copy={isCopy}
      data-captioned={!!caption}
      onClick={({ target }) => (target as Element).closest("[data-column=delete]") || onOpen()}
    >
      <td>
        <button
          type="button"
          aria-label={t("library.open", { game })}
          aria-current={isCurrent || undefined}
        >
          <Thumbnail tiles={tiles.value} size={isCopy ? 40 : PICTURE} />
        </button>
      </td>
      {COLORS.map((color) => (
        <td key={color} data-column={color} data-won={row.result === color}>
          <div>
            <bdi>{row[color] || "–"}</bdi> {ratings[color] && <small>{ratings[color]}</small>}
          </div>
          {color === "white" && caption && (
            <small class="caption">
              <bdi>{caption}</bdi>
            </small>
          )}
        </td>
      ))}
      <td data-column="result" title={t(`result.${row.result}`)}>
        {SCORES[row.result]}
      </td>
      <td data-column="date">{row.date}</td>
      <td data-column="length">{row.plies}</td>
      <td data-column="bugs">
        {say.bugSet(row.gameType)}
        <small>{row.shape && say.shape(row.shape)}</small>
      </td>
      {review && (
        <td data-column="delete">
          <IconButton
            icon="trash"
            label={t("list.delete", { game })}
            onClick={() => deleteWithUndo("reviews", review.id, game)}
          />
        </td>
      )}
    </tr>
  );
}
