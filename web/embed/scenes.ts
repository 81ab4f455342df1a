/** What the attributes add to a board's scene. */
import { useCallback } from "preact/hooks";
import type { BoardOptions, Scene } from "../board/index.ts";
import { Picker } from "../game/picker.ts";
import type { Decorator } from "../panels/Table.tsx";
import type { Activity } from "./activity.ts";
import type { Drawings } from "./drawings.ts";
import type { Options } from "./options.ts";

export const GUEST: BoardOptions = { guest: true, arrowKeys: "onceActive", maxTileSize: 88 };

export function withDrawings(scene: Scene, { marks, arrows }: Drawings): Scene {
  const cells = [...marks.map(({ cell }) => cell), ...arrows.flatMap(({ from, to }) => [from, to])];
  return {
    ...scene,
    marks: [...(scene.marks ?? []), ...marks],
    arrows: [...(scene.arrows ?? []), ...arrows],
    frame: [...(scene.frame ?? []), ...cells],
  };
}

/** The drawings, and the selection of a board that takes no moves, belong to the start alone. */
export function useStartDecorator(activity: Activity, drawings: Drawings): Decorator {
  return useCallback(
    (scene) => {
      if (!activity.atStart) return scene;
      const piece = activity.playable ? undefined : activity.preselected;
      if (!piece) return withDrawings(scene, drawings);
      const scratch = new Picker(activity.session);
      scratch.select(piece);
      const { selected, targets, marks } = scratch.scene.peek();
      return withDrawings({ ...scene, selected, targets, marks }, drawings);
    },
    [activity, drawings],
  );
}

/** By default the hands show wherever the reader moves. */
export function showsHands(activity: Activity, { hands }: Options): boolean {
  return hands ? hands === "shown" : activity.playable;
}
