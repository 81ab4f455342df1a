/** What the attributes add to a board's scene. */
import { useCallback } from "preact/hooks";
import type { BoardOptions, Scene } from "../board/index.ts";
import { Picker } from "../core/game/picker.ts";
import { presets, Session } from "../core/game/session.ts";
import { withNotation } from "../features/notation/overlay.ts";
import { withSiege } from "../features/siege/marks.ts";
import type { Decorator } from "../ui/Table.tsx";
import type { Activity } from "./activity.ts";
import type { Drawings } from "./drawings.ts";
import type { Options } from "./options.ts";

export const GUEST: BoardOptions = { guest: true, arrowKeys: "onceActive", maxTileSize: 88 };

function withDrawings(scene: Scene, { marks, arrows }: Drawings): Scene {
  const cells = [...marks.map(({ cell }) => cell), ...arrows.flatMap(({ from, to }) => [from, to])];
  return {
    ...scene,
    marks: [...(scene.marks ?? []), ...marks],
    arrows: [...(scene.arrows ?? []), ...arrows],
    frame: [...(scene.frame ?? []), ...cells],
  };
}

/** The scene of tiles that make no position. */
export function looseScene(tiles: Scene["tiles"], drawings: Drawings): Scene {
  const own = withDrawings({ tiles }, drawings);
  const scene = drawings.cued ? withDrawings(own, drawings.cued) : own;
  if (!drawings.grid) return scene;
  const empty = Session.start(presets().classic);
  const named = withNotation(scene, empty, drawings.grid);
  empty.dispose();
  return named;
}

/** The drawings, and the selection of a board that takes no moves, belong to the start alone. */
function atStart(scene: Scene, activity: Activity, drawings: Drawings): Scene {
  const piece = activity.playable ? undefined : activity.preselected;
  if (!piece) return withDrawings(scene, drawings);
  const scratch = new Picker(activity.session);
  scratch.select(piece);
  const { selected, targets, marks } = scratch.scene.peek();
  return withDrawings({ ...scene, selected, targets, marks }, drawings);
}

export function useDecorator(activity: Activity, { mode }: Options, drawings: Drawings): Decorator {
  return useCallback(
    (plain) => {
      const { session, attempt } = activity;
      let scene = mode === "siege" ? withSiege(plain, session) : plain;
      if (activity.atStart) scene = atStart(scene, activity, drawings);
      const { cued } = drawings;
      if (cued?.node === session.view.value.node) scene = withDrawings(scene, cued);
      if (drawings.grid) scene = withNotation(scene, session, drawings.grid);
      return attempt ? attempt.decorate(scene) : scene;
    },
    [activity, mode, drawings],
  );
}

/** By default the hands show wherever the reader moves, and has a tile to place. */
export function showsHands({ playable, start }: Activity, { hands }: Options): boolean {
  return hands ? hands === "shown" : playable && start.hands.some(({ count }) => count > 0);
}
