import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import type { Board, Gesture } from "../../../board/index.ts";
import { systemOf } from "../../../core/game/notations.ts";
import type { Cell, Color } from "../../../core/game/types.ts";
import { editorText } from "../../../core/i18n/compiled/editor.ts";
import { BoardCanvas } from "../../../ui/BoardCanvas.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { useAppearance, useText, useWords } from "../../../ui/surroundings.ts";
import { letterOf } from "../../../ui/table-keys.ts";
import { withMarks } from "../../ui/pen/marks.ts";
import { usePen } from "../../ui/pen/pen.tsx";
import { EditorMessages, Narrator } from "./EditorMessages.tsx";
import { fullSet, Palette } from "./Palette.tsx";
import { distinct, sceneOf } from "./scene.ts";
import type { Tool } from "./tool.ts";

/** Room that the automatic fit leaves for messages. */
const INSETS = { bottom: 64 };
/** It starts the name of a tile that is dragged from a palette. */
const NEW = "+";

/** The tiles being arranged, between the two palettes. */
export function EditorTable({ tool }: { tool: Tool }): JSX.Element {
  const t = useText(editorText);
  const words = useWords();
  const appearance = useAppearance();
  const { editor } = tool;
  const board = useRef<Board | undefined>(undefined);
  const aim = useSignal<Cell | undefined>(undefined);
  const cursor = useSignal<Cell | undefined>(undefined);
  const dragging = useSignal(false);
  const fitted = useSignal(true);
  const released = usePointerRelease();
  const { grid, draft } = editor.state.value;
  const { drawing } = tool;
  const { tiles } = editor.arrangement.value;
  const pen = usePen(
    { tiles, marks: draft.marks ?? [], setMarks: (marks) => editor.setMarks(marks) },
    drawing,
  );

  const scene = useCallback(() => {
    const held = tool.held.value;
    const aimed = held && !dragging.value ? aim.value : undefined;
    const plain = sceneOf(editor.arrangement.value, { grid, held, aim: aimed });
    return pen.decorate(withMarks(plain, editor.state.value.draft.marks ?? []));
  }, [tool, grid]);

  const pickUp = (piece: string): void => {
    const face = fullSet().find((slot) => NEW + slot.piece === piece);
    const tile = distinct(editor.arrangement.peek().tiles).find((each) => each.piece === piece);
    tool.hold(face ? { kind: "new", face } : tile && { kind: "tile", cell: tile.cell });
    released.current = false;
    dragging.value = true;
  };

  const drop = (cell: Cell | null): void => {
    const held = tool.held.peek();
    dragging.value = false;
    if (cell) tool.putDown(cell);
    else if (held?.kind === "tile" && released.current) tool.remove(held.cell);
    else tool.hold(undefined);
  };

  const onGesture = (gesture: Gesture): void => {
    pen.onGesture(gesture);
    if (gesture.type === "tap" && !drawing.peek()) tool.tap(gesture.cell);
    else if (gesture.type === "dragStart") pickUp(gesture.piece);
    else if (gesture.type === "drop") drop(gesture.cell);
    else if (gesture.type === "cancel") tool.hold(undefined);
    else if (gesture.type === "view") fitted.value = gesture.fitted;
    else if (gesture.type === "hover") aim.value = gesture.cell ?? undefined;
    else if (gesture.type === "cursor") {
      tool.deed.value = undefined;
      aim.value = cursor.value = gesture.cell;
    }
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const held = tool.held.peek();
    const onBoard = event.target === board.current?.canvas;
    const at = onBoard ? (aim.peek() ?? cursor.peek()) : undefined;
    const doomed = held?.kind === "tile" ? held.cell : at;
    const letter = letterOf(event);
    const color = event.shiftKey ? "black" : "white";
    const face = fullSet().find(
      (slot) => slot.color === color && slot.bug[0] === letter?.toLowerCase(),
    );
    if (face && at) tool.place(face, at);
    else if (["Delete", "Backspace"].includes(event.key) && doomed) tool.remove(doomed);
    else if (letter === "R") board.current?.rotateBy(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  };

  const palette = (color: Color): JSX.Element => (
    <Palette
      tool={tool}
      color={color}
      onPress={(event, slot) =>
        board.current?.dragFromHand(event, { ...slot, number: 0, piece: NEW + slot.piece })
      }
      onKeyboardPick={() => board.current?.canvas.focus()}
    />
  );

  const orientation = (grid ? systemOf(grid) : appearance).orientation;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys pressed on the controls inside
    <div class="table editor-table" data-face-to-face="false" onKeyDown={onKeyDown}>
      {palette("black")}
      <div class="stage">
        <BoardCanvas
          scene={scene}
          options={{ orientation, insets: INSETS, maxTileSize: 96, annotating: drawing.value }}
          help={t("editor.keys")}
          onGesture={onGesture}
          onBoard={(made) => {
            board.current = made;
          }}
        />
        {!fitted.value && (
          <IconButton
            class="fit"
            icon="fit"
            label={words.t("board.fit")}
            onClick={() => board.current?.fit()}
          />
        )}
        {drawing.value ? (
          <div class="messages">{pen.messages()}</div>
        ) : (
          <EditorMessages
            tool={tool}
            dragging={dragging.value}
            onDone={() => board.current?.canvas.focus()}
          />
        )}
      </div>
      {palette("white")}
      <Narrator tool={tool} cursor={cursor} />
    </div>
  );
}

/** Tells a tile that was let go off the board from a drag that was interrupted. */
function usePointerRelease(): { current: boolean } {
  const released = useRef(false);
  useLayoutEffect(() => {
    const note = (): void => {
      released.current = true;
    };
    addEventListener("pointerup", note, true);
    return () => removeEventListener("pointerup", note, true);
  }, []);
  return released;
}
