import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { named } from "../../../core/game/named.ts";
import { rulesOf } from "../../../core/game/position.ts";
import { presets, Session } from "../../../core/game/session.ts";
import type { Color, HandSlot } from "../../../core/game/types.ts";
import { editorText } from "../../../core/i18n/compiled/editor.ts";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";
import type { Tool } from "./tool.ts";

/** Both players' tiles, with every expansion. */
export function fullSet(): HandSlot[] {
  const session = Session.start(presets().ultimate);
  session.dispose();
  return session.view.peek().hands;
}

interface PaletteProps {
  tool: Tool;
  color: Color;
  onPress: (event: PointerEvent, slot: HandSlot) => void;
  /** Called when a tile is picked without a pointer, so that the focus can go to the board. */
  onKeyboardPick: () => void;
}

/** One colour's bugs, with the number left in hand. It never runs out. */
export function Palette({ tool, color, onPress, onKeyboardPick }: PaletteProps): JSX.Element {
  const t = useText(editorText);
  const words = useWords();
  const slots = useMemo(() => fullSet().filter((slot) => slot.color === color), [color]);
  const { tiles, turn, problems } = tool.editor.arrangement.value;
  const inPlay: Partial<Record<string, boolean>> = {
    ...rulesOf(tool.editor.state.value.draft.bugs).expansions,
  };
  const held = tool.held.value;
  const queenMissing = problems.some((it) => it.problem === "queenMissing" && it.color === color);

  const button = (slot: HandSlot): JSX.Element => {
    const { bug } = slot;
    const down = tiles.filter((tile) => tile.color === color && tile.bug === bug).length;
    const count = inPlay[bug] === false ? 0 : Math.max(0, slot.count - down);
    const pressed = held?.kind === "new" && held.face.color === color && held.face.bug === bug;
    return (
      <button
        type="button"
        key={bug}
        class="hand-slot"
        data-bug={bug}
        data-spent={count === 0}
        title={words.bug(bug)}
        aria-label={words.t("hand.tile", { tile: named.tile(slot), count })}
        aria-pressed={pressed}
        onPointerDown={(event) => onPress(event, slot)}
        onClick={(event) => {
          tool.hold(pressed ? undefined : { kind: "new", face: slot });
          if (event.detail === 0 && !pressed) onKeyboardPick();
        }}
      >
        <TileIcon face={slot} />
        {count > 1 && <span class="hand-count">{count}</span>}
        {bug === "queen" && queenMissing && <span class="hand-count wanted">!</span>}
      </button>
    );
  };

  return (
    <div class={color === "white" ? "edge near" : "edge far"}>
      <div class="seat" data-color={color} data-to-move={turn === color}>
        <div class="seat-name">
          <span class="seat-marker" />
          <bdi>{words.color(color)}</bdi>
        </div>
        <fieldset class="hand" aria-label={t("editor.palette", { color: named.color(color) })}>
          {slots.map(button)}
        </fieldset>
      </div>
    </div>
  );
}
