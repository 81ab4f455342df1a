import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useContext, useRef } from "preact/hooks";
import type { Board, BoardOptions, Gesture, Motion, Scene } from "../board/index.ts";
import { faceOf, opponent, tileOf } from "../core/game/lookup.ts";
import { named } from "../core/game/named.ts";
import type { Picker } from "../core/game/picker.ts";
import type { Cell, Color } from "../core/game/types.ts";
import { BoardCanvas } from "./BoardCanvas.tsx";
import { Hand } from "./Hand.tsx";
import { IconButton } from "./Icon.tsx";
import { Announcer, Messages, PageMessages } from "./Messages.tsx";
import { useWords } from "./surroundings.ts";
import { letterOf, nextStop, pickByInitial } from "./table-keys.ts";
import { useClearance, useFraming } from "./table-view.ts";

/** Adds to what the board shows. It may read signals, and must keep its identity between renders. */
export type Decorator = (scene: Scene) => Scene;

export interface TableProps {
  picker: Picker;
  /** The far seat is turned to face its player, and messages go to the seats. */
  faceToFace?: boolean;
  /** Who sits at the near edge. White when absent. */
  near?: Color;
  /** False leaves the seats out, and shows only the hive. */
  hands?: boolean;
  /** The seat that nobody plays from, such as the computer's. Its hand is only shown. */
  watched?: Color;
  /** Whether both seats give up room to the hive on a small screen. */
  slim?: boolean;
  /** Whether the view is fitted to the whole line, so that no step and no message moves the table. */
  wholeGame?: boolean;
  /** A quiet line at the foot of the hive, while no message is there. */
  caption?: string;
  /** Lies over the hive, and places itself. */
  overlay?: ComponentChildren;
  dots?: boolean;
  decorate?: Decorator;
  options?: BoardOptions;
  /** Hears every gesture, after the picker. */
  onGesture?: (gesture: Gesture) => void;
  onBoard?: (board: Board) => void;
  name?: (color: Color) => string;
  /** More for a seat, such as a clock and buttons. */
  seat?: (color: Color) => ComponentChildren;
  /** More messages: for one seat when face to face, and otherwise once, for both. */
  messages?: (color?: Color) => ComponentChildren;
}

/** The hive, with a hand at each edge and messages on top. */
export function Table(props: TableProps): JSX.Element {
  const { picker, decorate, dots, faceToFace = false, near = "white", hands = true } = props;
  const words = useWords();
  const pageMessages = useContext(PageMessages);
  const root = useRef<HTMLDivElement>(null);
  const board = useRef<Board | undefined>(undefined);
  const cursor = useRef<Cell | undefined>(undefined);
  const fitted = useSignal(true);
  const angle = useSignal(0);
  const spoken = useSignal("");
  const view = picker.session.view.value;

  const framing = useFraming(picker.session, props.wholeGame);
  const scene = useCallback((): Scene => {
    const plain = { ...picker.scene.value, ...framing.value, dots };
    return decorate ? decorate(plain) : plain;
  }, [picker, framing, decorate, dots]);
  useClearance(root, board, faceToFace, props.wholeGame);

  const motion = (): Motion | undefined => {
    const made = picker.session.motion;
    if (made?.path.gait !== "place") return made;
    const face = faceOf(picker.session.view.peek(), made.piece);
    const slot = `.seat[data-color="${face?.color}"] [data-bug="${face?.bug}"]`;
    const box = root.current?.querySelector(slot)?.getBoundingClientRect();
    return { ...made, from: box && { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
  };

  const speakCursor = (cell: Cell, before = ""): void => {
    cursor.current = cell;
    spoken.value = before + words.cell(picker.session.view.peek(), cell, picker.selected.peek());
  };

  const moveCursor = (cell: Cell | undefined, before?: string): void => {
    board.current?.canvas.focus();
    if (!cell) return;
    board.current?.setCursor(cell);
    speakCursor(cell, before);
  };

  const selectionSaid = (): string => {
    const face = faceOf(picker.session.view.peek(), picker.selected.peek() ?? "");
    const count = picker.scene.peek().targets?.length ?? 0;
    return face ? `${words.t("said.selected", { tile: named.tile(face, true), count })} ` : "";
  };

  const goToDestinations = (): void => moveCursor(nextStop(picker, undefined, 1), selectionSaid());

  const onGesture = (gesture: Gesture): void => {
    picker.handle(gesture);
    if (gesture.type === "view") fitted.value = gesture.fitted;
    if (gesture.type === "turn") angle.value = gesture.angle;
    if (gesture.type === "cursor") speakCursor(gesture.cell);
    if (gesture.type === "tap") spoken.value = selectionSaid();
    props.onGesture?.(gesture);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const letter = letterOf(event);
    if (!letter || event.ctrlKey || event.metaKey || event.altKey) return;
    if (letter === "N") moveCursor(nextStop(picker, cursor.current, event.shiftKey ? -1 : 1));
    else if (letter === "R") board.current?.rotateBy(event.shiftKey ? -1 : 1);
    else if (!hands || !pickByInitial(picker, letter)) return;
    else if (picker.selected.peek() && !tileOf(view, picker.selected.peek())) goToDestinations();
    event.preventDefault();
  };

  const seat = (color: Color, edge: "near" | "far"): JSX.Element => {
    const toMove = view.turn === color && !view.ending;
    return (
      <div class={`edge ${edge}`}>
        <div
          class="seat"
          data-color={color}
          data-to-move={toMove}
          data-slim={props.slim || props.watched === color}
        >
          <div class="seat-name">
            <span class="seat-marker" />
            <bdi>{props.name?.(color) || words.color(color)}</bdi>
          </div>
          <Hand
            picker={picker}
            color={color}
            dots={dots}
            watched={props.watched === color}
            onPress={(event, piece) => board.current?.dragFromHand(event, piece)}
            onKeyboardPick={goToDestinations}
          />
          <div class="seat-extra">{props.seat?.(color)}</div>
          {faceToFace && (
            <Messages picker={picker} seat={color}>
              {props.messages?.(color)}
            </Messages>
          )}
        </div>
      </div>
    );
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears keys pressed on the controls inside
    <div
      class="table"
      data-face-to-face={faceToFace}
      data-near={near}
      style={{ "--board-angle": `${angle.value}rad`, "--slots": view.hands.length / 2 }}
      ref={root}
      onKeyDown={onKeyDown}
    >
      {hands && seat(opponent(near), "far")}
      <div class="stage" data-caption={props.caption}>
        <BoardCanvas
          scene={scene}
          motion={motion}
          options={props.options}
          onGesture={onGesture}
          onBoard={(made) => {
            board.current = made;
            props.onBoard?.(made);
          }}
        />
        {props.overlay}
        {!fitted.value && (
          <IconButton
            class="fit"
            icon="fit"
            label={words.t("board.fit")}
            onClick={() => board.current?.fit()}
          />
        )}
        {!faceToFace && (
          <Messages picker={picker}>
            {pageMessages}
            {props.messages?.()}
          </Messages>
        )}
      </div>
      {hands && seat(near, "near")}
      <Announcer picker={picker} spoken={spoken} />
    </div>
  );
}
