import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { EngineMove } from "../../../core/engine/index.ts";
import type { ExploredMove } from "../../../core/files/library.ts";
import { writeLines } from "../../../core/game/lines.ts";
import { faceOf, tileOf } from "../../../core/game/lookup.ts";
import type { Attempt, View } from "../../../core/game/types.ts";
import { PENS } from "../../../features/coach/drawings.ts";
import { useWords } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";
import { currentReview } from "../../state/review/current.ts";
import type { ExplorerProps } from "./explorer-aid.tsx";

/** So many rows are drawn on the board. */
const DRAWN = 3;

function attemptOf({ piece, to }: ExploredMove): Attempt | undefined {
  return piece && to ? { piece, to } : undefined;
}

function stepOf(view: View, { piece, to }: ExploredMove): EngineMove {
  return piece && to ? { piece, from: tileOf(view, piece)?.cell, to } : null;
}

interface MovesProps extends Omit<ExplorerProps, "drawing"> {
  label: string;
  moves: ExploredMove[];
  /** Absent if the board shows another list's moves. */
  drawing?: ExplorerProps["drawing"];
  figures: (move: ExploredMove) => ComponentChildren;
  beside?: (move: ExploredMove) => ComponentChildren;
}

/** Moves to play, each spelt for this board, and shown on it when pointed at. */
export function ExplorerMoves(props: MovesProps): JSX.Element {
  const { picker, notation, moves, drawing } = props;
  const { session } = picker;
  const words = useWords();
  const view = session.view.value;
  const lines = useMemo(
    () =>
      writeLines(
        session,
        moves.map((move) => [attemptOf(move) ?? null]),
        notation,
      ),
    [moves, notation],
  );
  useLayoutEffect(() => {
    if (!drawing) return;
    drawing.value = moves.slice(0, DRAWN).map((move) => stepOf(view, move));
    return () => {
      drawing.value = [];
    };
  }, [moves, drawing]);

  return (
    <ul class="explorer-moves" aria-label={props.label}>
      {moves.map((move, at) => {
        const attempt = attemptOf(move);
        const face = attempt && faceOf(view, attempt.piece);
        const show = (): void => picker.preview(attempt);
        const hide = (): void => picker.preview(undefined);
        return (
          // By place, so that the keyboard's focus stays while the line goes on.
          <li key={at} data-drawn={drawing && at < DRAWN ? PENS[at]?.color : undefined}>
            <button
              type="button"
              onClick={() =>
                currentReview().walk(() =>
                  attempt ? picker.attempt(attempt) : session.passIfForced(),
                )
              }
              onPointerEnter={(event) => event.pointerType === "mouse" && show()}
              onPointerLeave={hide}
              onFocus={show}
              onBlur={hide}
            >
              {face ? <TileIcon face={face} /> : <span />}
              <b>{attempt ? lines[at]?.[0]?.spelt.text : words.t("history.pass")}</b>
              {props.figures(move)}
            </button>
            {props.beside?.(move)}
          </li>
        );
      })}
    </ul>
  );
}
