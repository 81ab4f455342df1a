/** The explorer's place on the review board. The explorer itself is downloaded when first opened. */
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Scene } from "../../../board/index.ts";
import type { Picker } from "../../../core/game/picker.ts";
import { appText } from "../../../core/i18n/sections.ts";
import type { Aid } from "../../../ui/aids.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { LoadFailure } from "../../ui/controls/LoadFailure.tsx";
import { useStored } from "../../ui/hooks/use-stored.ts";

export type Drawing = Required<Pick<Scene, "arrows" | "suggestions">>;

export interface ExplorerProps {
  picker: Picker;
  notation: string;
  /** What the explorer wants drawn on the board. */
  drawing: Signal<Drawing | undefined>;
}

export function useExplorerAid(picker: Picker, notation: string): Aid & { panel: JSX.Element } {
  const drawing = useSignal<Drawing | undefined>(undefined);
  const decorate = useCallback((scene: Scene): Scene => {
    const drawn = drawing.value;
    if (!drawn || scene.selected || scene.ghost) return scene;
    return {
      ...scene,
      arrows: [...(scene.arrows ?? []), ...drawn.arrows],
      suggestions: [...(scene.suggestions ?? []), ...drawn.suggestions],
    };
  }, []);
  return { decorate, panel: <Later picker={picker} notation={notation} drawing={drawing} /> };
}

function Later(props: ExplorerProps): JSX.Element {
  const app = useText(appText);
  const loaded = useStored(() => import("./OpeningExplorer.tsx"), []);
  if (!loaded) return <p class="small-print">{app("app.loading")}</p>;
  return loaded === "failed" ? <LoadFailure /> : <loaded.OpeningExplorer {...props} />;
}
