import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { appText } from "../../../core/i18n/sections.ts";
import { useText } from "../../../ui/surroundings.ts";

interface ShowMoreProps {
  shown: Signal<number>;
  total: number;
  /** How many rows a press adds. */
  step: number;
}

/** The button under a list that shows only its first rows. */
export function ShowMore({ shown, total, step }: ShowMoreProps): JSX.Element | null {
  const t = useText(appText);
  if (total <= shown.value) return null;
  const add = (): void => {
    shown.value += step;
  };
  return (
    <button type="button" class="button" onClick={add}>
      {t("app.more", { count: total - shown.value })}
    </button>
  );
}
