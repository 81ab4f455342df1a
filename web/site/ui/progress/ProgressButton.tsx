import type { JSX } from "preact";
import { progressText } from "../../../core/i18n/compiled/progress.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import { go } from "../../state/navigation.ts";

const open = (): void => go("#/games/progress");

export function ProgressButton(): JSX.Element {
  return (
    <button type="button" class="button" onClick={open}>
      <Icon name="chart" />
      {useText(progressText)("progress.title")}
    </button>
  );
}

/** The same, where there is little room. */
export function ProgressTool(): JSX.Element {
  const t = useText(progressText);
  return (
    <Tool icon="chart" label={t("progress.short")} name={t("progress.title")} onClick={open} />
  );
}
