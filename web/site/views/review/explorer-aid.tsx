/** The explorer's place on the review board. The explorer itself is downloaded when first opened. */
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Scene } from "../../../board/index.ts";
import type { EngineMove } from "../../../core/engine/index.ts";
import type { Picker } from "../../../core/game/picker.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { drawMoves } from "../../../features/coach/drawings.ts";
import { Legend } from "../../../features/coach/Legend.tsx";
import type { Aid } from "../../../ui/aids.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { LoadFailure } from "../../ui/controls/LoadFailure.tsx";
import { useStored } from "../../ui/hooks/use-stored.ts";

export interface ExplorerProps {
  picker: Picker;
  notation: string;
  /** The moves that the explorer wants drawn on the board. */
  drawing: Signal<EngineMove[]>;
}

/** `draws` says that the explorer is the panel in use. */
export function useExplorerAid(
  picker: Picker,
  notation: string,
  draws: boolean,
): Aid & { panel: JSX.Element } {
  const drawing = useSignal<EngineMove[]>([]);
  const { view } = picker.session;
  const decorate = useCallback(
    (scene: Scene): Scene =>
      !draws || scene.selected || scene.ghost ? scene : drawMoves(scene, view.value, drawing.value),
    [view, draws],
  );
  return {
    decorate,
    overlay: draws && drawing.value.length > 0 && (
      <Legend voice="explorer" color={view.value.turn} />
    ),
    panel: <Later picker={picker} notation={notation} drawing={drawing} />,
  };
}

function Later(props: ExplorerProps): JSX.Element {
  const app = useText(appText);
  const loaded = useStored(() => import("./OpeningExplorer.tsx"), []);
  if (!loaded) return <p class="small-print">{app("app.loading")}</p>;
  return loaded === "failed" ? <LoadFailure /> : <loaded.OpeningExplorer {...props} />;
}
