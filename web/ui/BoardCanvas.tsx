import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Board, type BoardOptions, type Gesture, type Motion, type Scene } from "../board/index.ts";
import { useAppearance, useWords } from "./surroundings.ts";

export interface BoardCanvasProps {
  /** Is run again whenever a signal that it reads changes, without rendering any panel. */
  scene: () => Scene;
  /** Is asked when the tiles have changed. */
  motion?: () => Motion | undefined;
  options?: BoardOptions;
  onGesture?: (gesture: Gesture) => void;
  onBoard?: (board: Board) => void;
  /** The accessible name, where "Hive board" is not enough. */
  label?: string;
  /** How to use the keys, where they differ from those of a game. */
  help?: string;
}

/** A `Board` as a component. It fills its container. */
export function BoardCanvas(props: BoardCanvasProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const board = useRef<Board | undefined>(undefined);
  const shownTiles = useRef<Scene["tiles"] | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const appearance = useAppearance();
  const words = useWords();
  const helpId = useId();
  const interactive = props.options?.interactive !== false;

  useLayoutEffect(() => {
    if (!host.current) return;
    const made = new Board(host.current, {
      onGesture: (gesture) => latest.current.onGesture?.(gesture),
    });
    board.current = made;
    // Browser tests ask the board where its cells are.
    Object.assign(made.canvas, { [Symbol.for("hive.board")]: made });
    latest.current.onBoard?.(made);
    return () => made.destroy();
  }, []);

  const optionsKey = JSON.stringify(props.options);
  useLayoutEffect(() => {
    board.current?.configure({ ...appearance, ...latest.current.options });
  }, [appearance, optionsKey]);

  useLayoutEffect(() => {
    const canvas = board.current?.canvas;
    canvas?.setAttribute("role", interactive ? "application" : "img");
    canvas?.setAttribute("aria-label", props.label ?? words.t("board.name"));
    canvas?.setAttribute("aria-describedby", helpId);
  }, [words, interactive, props.label, helpId]);

  useLayoutEffect(
    () =>
      effect(() => {
        const scene = props.scene();
        const moved = shownTiles.current && shownTiles.current !== scene.tiles;
        shownTiles.current = scene.tiles;
        board.current?.show(scene, moved ? latest.current.motion?.() : undefined);
      }),
    [props.scene],
  );

  return (
    <div class="board" ref={host}>
      <span id={helpId} hidden>
        {interactive && (props.help ?? words.t("board.keys"))}
      </span>
    </div>
  );
}
