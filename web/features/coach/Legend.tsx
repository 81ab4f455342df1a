import type { JSX } from "preact";
import { named } from "../../core/game/named.ts";
import type { Color } from "../../core/game/types.ts";
import { coachText } from "../../core/i18n/compiled/coach.ts";
import { useText } from "../../ui/surroundings.ts";

/** The panel that draws on the board. Only one does at a time. */
export type Voice = "engine" | "coach" | "explorer";

/** Says on the board what is drawn there, and whose moves those are. */
export function Legend({ voice, color }: { voice: Voice; color: Color }): JSX.Element {
  const t = useText(coachText);
  return (
    <p class="board-legend" data-color={color}>
      <span class="seat-marker" />
      {t(`legend.${voice}`, { color: named.color(color) })}
    </p>
  );
}
