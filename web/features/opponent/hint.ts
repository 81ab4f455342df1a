import type { Scene } from "../../board/index.ts";
import { tileOf } from "../../core/game/lookup.ts";
import type { Attempt, View } from "../../core/game/types.ts";

/** A suggested move, of which first the tile is shown and then the whole. */
export interface Hint {
  /** It lapses when the view changes. */
  view: View;
  move: Attempt;
  shows: "tile" | "move";
}

export function drawHint(scene: Scene, hint: Hint | undefined): Scene {
  if (!hint) return scene;
  const { view, move } = hint;
  const from = tileOf(view, move.piece)?.cell;
  const whole = hint.shows === "move";
  const marked = whole ? move.to : from;
  return {
    ...scene,
    marks: [...(scene.marks ?? []), ...(marked ? [{ kind: "hint" as const, cell: marked }] : [])],
    arrows: [
      ...(scene.arrows ?? []),
      ...(whole && from ? [{ from, to: move.to, color: "blue" as const }] : []),
    ],
  };
}
