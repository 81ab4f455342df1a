import type { JSX } from "preact";
import type { Piece } from "../board/index.ts";
import type { Picker } from "../core/game/picker.ts";
import type { Color } from "../core/game/types.ts";
import { useWords } from "./surroundings.ts";
import { TileIcon } from "./TileIcon.tsx";

interface HandProps {
  picker: Picker;
  color: Color;
  dots?: boolean;
  onPress: (event: PointerEvent, piece: Piece) => void;
  /** Called when a tile is picked without a pointer, so that the focus can go to the board. */
  onKeyboardPick: () => void;
}

/** A player's unplaced tiles. An empty slot keeps its place, so nothing shifts under a finger. */
export function Hand({ picker, color, dots, onPress, onKeyboardPick }: HandProps): JSX.Element {
  const words = useWords();
  const slots = picker.session.view.value.hands.filter((slot) => slot.color === color);
  const moves = picker.moves.value;
  return (
    <fieldset class="hand" aria-label={words.t("hand.name", { color: words.color(color) })}>
      {slots.map((slot) => (
        <button
          type="button"
          key={slot.bug}
          class="hand-slot"
          data-bug={slot.bug}
          data-playable={slot.count > 0 && moves.some((move) => move.piece === slot.piece)}
          disabled={slot.count === 0}
          title={words.bug(slot.bug)}
          aria-label={words.t("hand.tile", { tile: words.tile(slot), count: slot.count })}
          aria-pressed={slot.count > 0 && picker.selected.value === slot.piece}
          onPointerDown={(event) => slot.count > 0 && picker.open.peek() && onPress(event, slot)}
          onClick={(event) => {
            picker.toggle(slot.piece);
            if (event.detail === 0 && picker.selected.peek()) onKeyboardPick();
          }}
        >
          <TileIcon face={slot} dots={dots && slot.count > 0} />
          {slot.count > 1 && <span class="hand-count">{slot.count}</span>}
        </button>
      ))}
    </fieldset>
  );
}
