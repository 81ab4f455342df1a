import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { sameCell } from "../../../board/geometry.ts";
import type { ExploredMove } from "../../../core/files/library.ts";
import { writeLines } from "../../../core/game/lines.ts";
import { faceOf, tileOf } from "../../../core/game/lookup.ts";
import type { Attempt, View } from "../../../core/game/types.ts";
import { useWords } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";
import { currentReview } from "../../state/review/current.ts";
import type { Drawing, ExplorerProps } from "./explorer-aid.tsx";

/** The first rows are drawn on the board in these. */
const PENS = ["green", "blue", "yellow"] as const;

function attemptOf({ piece, to }: ExploredMove): Attempt | undefined {
  return piece && to ? { piece, to } : undefined;
}

function draw(view: View, moves: ExploredMove[]): Drawing {
  const drawing: Drawing = { arrows: [], suggestions: [] };
  for (const [at, color] of PENS.entries()) {
    const { piece, to } = moves[at] ?? {};
    const face = piece && faceOf(view, piece);
    if (!piece || !to || !face) continue;
    const from = tileOf(view, piece)?.cell;
    const isTaken = drawing.suggestions.some(({ tile }) => sameCell(tile.cell, to));
    if (from) drawing.arrows = [...drawing.arrows, { from, to, color }];
    else if (!isTaken) {
      drawing.suggestions = [...drawing.suggestions, { tile: { ...face, cell: to }, color }];
    }
  }
  return drawing;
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
    drawing.value = draw(view, moves);
    return () => {
      drawing.value = undefined;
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
          <li key={at} data-pen={drawing && PENS[at]}>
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
