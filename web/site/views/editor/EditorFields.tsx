import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { sayPositionError } from "../../../core/game/causes.ts";
import { gridSystems } from "../../../core/game/grids.ts";
import { COLORS, stackAt } from "../../../core/game/lookup.ts";
import { systemOf } from "../../../core/game/notations.ts";
import { rulesOf } from "../../../core/game/position.ts";
import { editorText } from "../../../core/i18n/compiled/editor.ts";
import { creditOf, nameOf, notationText } from "../../../features/notation/names.ts";
import { Segments, Select } from "../../../ui/Fields.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";
import { CopyButton } from "../../ui/controls/CopyButton.tsx";
import { bugsWhere, EXPANSIONS } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { takePasted } from "./paste.ts";

/** All that a position holds besides its tiles, and the grid. */
export function EditorFields({ editor }: { editor: Editor }): JSX.Element {
  const t = useText(editorText);
  const names = useText(notationText);
  const words = useWords();
  const bugsId = useId();
  const { tiles, turn, lastMoved } = editor.arrangement.value;
  const { draft, grid } = editor.state.value;
  const { expansions } = rulesOf(draft.bugs);
  const movers = new Map(lastMoved ? [[lastMoved, lastMoved]] : []);
  for (const tile of tiles) {
    const uncovered = stackAt(tiles, tile.cell)[0] === tile;
    if (uncovered || tile.piece === lastMoved) movers.set(tile.piece, words.tile(tile, true));
  }
  return (
    <>
      <Segments
        label={t("editor.turn")}
        value={turn}
        options={COLORS.map((color) => [color, words.color(color)])}
        onChange={(chosen) => editor.arrange((now) => ({ ...now, turn: chosen }))}
      />
      <Select
        label={t("editor.lastMoved")}
        value={lastMoved ?? ""}
        options={[
          ["", t("editor.none")],
          ...[...movers].sort(([, a], [, b]) => a.localeCompare(b)),
        ]}
        onChange={(piece) => editor.arrange((now) => ({ ...now, lastMoved: piece || undefined }))}
      />
      <fieldset class="field" aria-labelledby={bugsId}>
        <span id={bugsId}>{t("editor.expansions")}</span>
        <div class="segments expansions">
          {EXPANSIONS.map((bug) => (
            <label key={bug} title={words.bug(bug)}>
              <input
                type="checkbox"
                aria-label={words.bug(bug)}
                checked={expansions[bug]}
                onChange={() => {
                  const bugs = bugsWhere((each) => expansions[each] !== (each === bug));
                  editor.replace({ ...draft, bugs });
                }}
              />
              <TileIcon face={{ color: "white", bug }} />
            </label>
          ))}
        </div>
      </fieldset>
      <Select
        label={t("editor.grid")}
        value={grid}
        options={[
          ["", t("editor.none")],
          ...gridSystems().map((system) => [system.id, nameOf(names, system)] as const),
        ]}
        onChange={(id) => editor.showGrid(id)}
      />
      {grid && <p class="small-print grid-credit">{creditOf(names, systemOf(grid))}</p>}
    </>
  );
}

/** The position's text. The board follows it for as long as it can be read. */
export function PositionField({ editor }: { editor: Editor }): JSX.Element {
  const t = useText(editorText);
  const locale = useLocale();
  const [id, helpId] = [useId(), useId()];
  const { draft, typed } = editor.state.value;
  const error = editor.misreading.value;
  return (
    <div class="position-field">
      <div class="field">
        <label for={id}>{t("editor.text")}</label>
        <CopyButton label={t("editor.copyText")} text={() => draft.position} />
      </div>
      <textarea
        id={id}
        rows={3}
        value={typed ?? draft.position}
        aria-invalid={!!error}
        aria-describedby={helpId}
        autoCapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        onInput={(event) => editor.type(event.currentTarget.value)}
        onPaste={(event) => takePasted(editor, event, event.currentTarget)}
        onBlur={() => editor.finishTyping()}
      />
      <p id={helpId} class={error ? "problem" : "small-print"} aria-live="polite">
        {error ? sayPositionError(error, locale) : t("editor.textHelp")}
      </p>
    </div>
  );
}
