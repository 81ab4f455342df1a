import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { sayPositionError, sayProblem } from "../../../core/game/causes.ts";
import { nameCells } from "../../../core/game/grids.ts";
import { named } from "../../../core/game/named.ts";
import type { Cell, Problem } from "../../../core/game/types.ts";
import { editorText } from "../../../core/i18n/compiled/editor.ts";
import type { Locale } from "../../../core/i18n/text.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import type { Tool } from "./tool.ts";

/** Any more would hide the tiles that they speak of. The panel lists the rest. */
export const PROBLEMS_ON_BOARD = 2;

/** Each kind of problem once. */
export function sayProblems(problems: Problem[], locale: Locale): string[] {
  return [...new Set(problems.map((problem) => sayProblem(problem, locale)))];
}

interface EditorMessagesProps {
  tool: Tool;
  dragging: boolean;
  /** A button that had the focus is about to go. */
  onDone: () => void;
}

/** What lies on the board: what to do with the selected tile, the problems, or a hint. */
export function EditorMessages({ tool, dragging, onDone }: EditorMessagesProps): JSX.Element {
  const t = useText(editorText);
  const locale = useLocale();
  const { tiles, problems, lastMoved } = tool.editor.arrangement.value;
  const held = tool.held.value;
  const deed = tool.deed.value;
  const selected = held?.kind === "tile" && !dragging ? tool.topOf(held.cell) : undefined;

  if (selected) {
    const isLast = selected.piece === lastMoved;
    const act = (change: () => void) => (event: MouseEvent) => {
      change();
      tool.hold(undefined);
      if (event.detail === 0) onDone();
    };
    return (
      <div class="messages">
        <div class="prompt tile-actions">
          <button type="button" class="button" onClick={act(() => tool.remove(selected.cell))}>
            <Icon name="trash" />
            {t("editor.remove")}
          </button>
          <button
            type="button"
            class="button"
            aria-pressed={isLast}
            onClick={act(() =>
              tool.editor.arrange((now) => ({
                ...now,
                lastMoved: isLast ? undefined : selected.piece,
              })),
            )}
          >
            {t("editor.lastMoved")}
          </button>
        </div>
      </div>
    );
  }

  const faults =
    deed?.did === "fail" ? [sayPositionError(deed.error, locale)] : sayProblems(problems, locale);
  const hint =
    held?.kind === "eraser"
      ? t("editor.hint.eraser")
      : tiles.length === 0 && t(held ? "editor.hint.put" : "editor.hint.empty");
  return (
    <div class="messages" aria-live="polite">
      {hint && <p class="notice">{hint}</p>}
      {faults.slice(0, PROBLEMS_ON_BOARD).map((fault) => (
        <p class="notice" data-tone="refusal" key={fault}>
          {fault}
        </p>
      ))}
    </div>
  );
}

interface NarratorProps {
  tool: Tool;
  cursor: ReadonlySignal<Cell | undefined>;
}

/** Tells a screen reader each edit, and what the cursor is on. */
export function Narrator({ tool, cursor }: NarratorProps): JSX.Element {
  const t = useText(editorText);
  const words = useWords();
  const { tiles } = tool.editor.arrangement.value;
  const { grid } = tool.editor.state.value;

  const say = (): string => {
    const [deed, at] = [tool.deed.value, cursor.value];
    if (deed && deed.did !== "fail") {
      const tile = named.tile(deed.face);
      return deed.did === "place" || deed.did === "move"
        ? words.t(`said.${deed.did}`, {
            tile,
            where: named.where({ tiles }, deed.cell, tool.topOf(deed.cell)?.piece),
          })
        : t(`editor.said.${deed.did}`, { tile });
    }
    if (!at) return "";
    const occupied = tiles.map((tile) => tile.cell);
    const content = words.content({ tiles }, at);
    return [...nameCells(grid, [at], occupied), content].filter(Boolean).join(": ");
  };
  return (
    <p class="unseen" aria-live="polite">
      {say()}
    </p>
  );
}
