import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Piece } from "../board/index.ts";
import { named } from "../core/game/named.ts";
import type { Picker } from "../core/game/picker.ts";
import type { Color, HandSlot } from "../core/game/types.ts";
import { useWords } from "./surroundings.ts";
import { TileIcon } from "./TileIcon.tsx";

interface HandProps {
  picker: Picker;
  color: Color;
  dots?: boolean;
  /** Nobody plays from it, so its tiles are pictures and not buttons. */
  watched?: boolean;
  onPress: (event: PointerEvent, piece: Piece) => void;
  /** Called when a tile is picked without a pointer, so that the focus can go to the board. */
  onKeyboardPick: () => void;
}

/** A player's unplaced tiles. An empty slot keeps its place, so nothing shifts under a finger. */
export function Hand(props: HandProps): JSX.Element {
  const { picker, color } = props;
  const words = useWords();
  const slots = picker.session.view.value.hands.filter((slot) => slot.color === color);
  return (
    <fieldset class="hand" aria-label={words.t("hand.name", { color: named.color(color) })}>
      {slots.map((slot) => (
        <Slot key={slot.bug} {...props} slot={slot} />
      ))}
    </fieldset>
  );
}

function Slot(props: HandProps & { slot: HandSlot }): JSX.Element {
  const { picker, slot } = props;
  const { piece, count } = slot;
  const words = useWords();
  // Picking a tile then renders only the slot that it concerns.
  const picked = useMemo(() => computed(() => picker.selected.value === piece), [picker, piece]);
  const shared = {
    class: "hand-slot",
    "data-bug": slot.bug,
    "data-empty": count === 0,
    title: words.bug(slot.bug),
    "aria-label": words.t("hand.tile", { tile: named.tile(slot), count }),
    children: (
      <>
        <TileIcon face={slot} dots={props.dots && count > 0} />
        {count > 1 && <span class="hand-count">{count}</span>}
      </>
    ),
  };
  if (props.watched) return <span role="img" {...shared} />;
  const mayLift = (): boolean => picker.open.peek() || picker.waiting.peek() === slot.color;
  return (
    <button
      type="button"
      {...shared}
      data-playable={count > 0 && picker.moves.value.some((move) => move.piece === piece)}
      disabled={count === 0}
      aria-pressed={count > 0 && picked.value}
      onPointerDown={(event) => count > 0 && mayLift() && props.onPress(event, slot)}
      onClick={(event) => {
        picker.toggle(piece);
        if (event.detail === 0 && picker.selected.peek()) props.onKeyboardPick();
      }}
    />
  );
}
