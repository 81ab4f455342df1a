import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sayNote, sayWriteError } from "../../../core/game/causes.ts";
import { systemOf } from "../../../core/game/notations.ts";
import type { Translations } from "../../../core/game/translate.ts";
import { notationsViewText } from "../../../core/i18n/compiled/notations-view.ts";
import { nameOf, notationText } from "../../../features/notation/names.ts";
import { OpeningShape } from "../../../features/notation/OpeningShape.tsx";
import { SystemSelect } from "../../../features/notation/SystemSelect.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { toast } from "../../state/toasts.ts";
import { CopyButton } from "../../ui/controls/CopyButton.tsx";
import { type Choices, FEWEST_COLUMNS, withColumn, withoutColumn } from "./choices.ts";
import "./columns.css";
import { joinSentences } from "../../../core/i18n/text.ts";

/** A very long game shows this many plies at once, and the cursor turns the page. */
const PAGE = 200;

/** The move that the mouse rests on, in the column that the board teaches. */
export interface Pointed {
  ply: number;
}

interface ColumnsProps {
  game: Translations;
  choices: Choices;
  pointed: Signal<Pointed | undefined>;
  onChange: (choices: Choices) => void;
  onAdd: (id: string) => void;
}

/** The game in several systems, side by side. */
export function Columns({ game, choices, pointed, onChange, onAdd }: ColumnsProps): JSX.Element {
  const t = useText(notationsViewText);
  const box = useRef<HTMLDivElement>(null);
  const { session, nodes } = game;
  const { columns, taught } = choices;
  const { ply } = session.view.value;
  const start = Math.floor(Math.max(0, ply - 1) / PAGE) * PAGE;
  // A row more at each end leads to the next page.
  const plies = nodes.map((_, index) => index + 1).slice(Math.max(0, start - 1), start + PAGE + 1);

  const point = (at: number | undefined): void => {
    if (at !== undefined && at !== ply) session.motion = undefined;
    pointed.value = at === undefined ? undefined : { ply: at };
  };
  useLayoutEffect(() => point(undefined), [game, ply]);
  useLayoutEffect(() => reveal(box.current), [game, ply, taught]);

  const choose = (at: number, id: string | undefined): void => {
    session.goTo(nodes[at - 1]);
    if (id && id !== taught) onChange({ ...choices, taught: id });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const down = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const across = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if ((!down && !across) || event.altKey) return;
    event.preventDefault();
    choose(ply + (down ?? 0), columns[columns.indexOf(taught) + (across ?? 0)]);
  };

  return (
    <div class="columns">
      <div class="scroller" ref={box}>
        <table aria-label={t("compare.moves")} style={{ "--columns": columns.length }}>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t("compare.number")}</span>
              </th>
              {columns.map((id, index) => (
                <th key={index} scope="col" data-taught={id === taught}>
                  <ColumnHead game={game} choices={choices} id={id} onChange={onChange} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody onKeyDown={onKeyDown} onPointerLeave={() => point(undefined)}>
            {plies.map((at) => (
              <tr key={at} data-current={at === ply}>
                <th scope="row">{at}</th>
                {columns.map((id) => (
                  <td key={id} data-taught={id === taught}>
                    <button
                      type="button"
                      class="move"
                      aria-current={at === ply && id === taught ? "step" : undefined}
                      tabIndex={at === Math.max(1, ply) && id === taught ? 0 : -1}
                      onClick={() => choose(at, id)}
                      // Not on entering, which also happens when the list scrolls under the mouse.
                      onMouseMove={() => {
                        const target = id === taught ? at : undefined;
                        if (target !== pointed.peek()?.ply) point(target);
                      }}
                    >
                      {game.moves(id)[at - 1]?.spelt.text}
                    </button>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <footer>
        <OpeningShape session={session} />
        <SystemSelect label={t("compare.add")} none={t("compare.add")} value="" onChange={onAdd} />
      </footer>
    </div>
  );
}

type ColumnHeadProps = Pick<ColumnsProps, "game" | "choices" | "onChange"> & { id: string };

function ColumnHead({ game, choices, id, onChange }: ColumnHeadProps): JSX.Element {
  const t = useText(notationsViewText);
  const system = nameOf(useText(notationText), systemOf(id));
  const index = choices.columns.indexOf(id);
  return (
    <>
      <SystemSelect
        label={t("compare.column", { number: index + 1 })}
        value={id}
        onChange={(chosen) => onChange(withColumn(choices, index, chosen))}
      />
      <div>
        <label title={t("compare.teach", { system })}>
          <input
            type="radio"
            name="taught"
            aria-label={t("compare.teach", { system })}
            checked={id === choices.taught}
            onChange={() => onChange({ ...choices, taught: id })}
          />
          <span aria-hidden="true">{t("compare.board")}</span>
        </label>
        <CopyButton label={t("compare.copy", { system })} text={() => recordText(game, id)} />
        {choices.columns.length > FEWEST_COLUMNS && (
          <IconButton
            icon="close"
            label={t("compare.remove", { system })}
            onClick={() => onChange(withoutColumn(choices, id))}
          />
        )}
      </div>
    </>
  );
}

/** The record in a system. What the system cannot hold is said in a toast. */
export function recordText(game: Translations, id: string): string | undefined {
  const written = game.record(id);
  if (!written.ok) {
    toast({ say: (locale) => sayWriteError(written.error, locale) });
    return undefined;
  }
  const { text, notes } = written.value;
  if (notes.length > 0) {
    toast({ say: (locale) => joinSentences(notes.map((note) => sayNote(note, locale))) });
  }
  return text;
}

/** Scrolls the current move into sight. Not `scrollIntoView`, which would scroll the page too. */
function reveal(box: HTMLElement | null): void {
  const cell = box?.querySelector<HTMLElement>("tbody [tabindex='0']");
  const head = box?.querySelector("thead th")?.getBoundingClientRect();
  if (!box || !cell || !head) return;
  const [frame, seen] = [box.getBoundingClientRect(), cell.getBoundingClientRect()];
  const beyond = (before: number, after: number): number =>
    Math.min(0, before) || Math.max(0, after);
  box.scrollBy({
    top: beyond(seen.top - head.bottom - seen.height, seen.bottom + seen.height - frame.bottom),
    left: beyond(seen.left - head.right, seen.right - frame.right),
  });
  if (box.querySelector("tbody:focus-within")) cell.focus({ preventScroll: true });
}
