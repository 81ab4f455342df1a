import { useCallback } from "preact/hooks";
import type { Scene } from "../../../board/index.ts";
import type { Color } from "../../../core/game/types.ts";
import type { Aid } from "../../../ui/aids.tsx";
import type { Match } from "../../state/match/match.ts";
import { hasHelp, mayAnalyse } from "../../state/match/terms.ts";

/** Keeps an aid to the seats that have help, and off the shared board on the other's turn. */
export function useAsHelp(aid: Aid, { terms, live }: Match): Aid {
  const { turn, ending } = live.value;
  const helps = (color: Color): boolean => hasHelp(terms, color);
  const open = mayAnalyse(terms, ending);
  const shown = open || helps(turn);
  const decorate = useCallback(
    (scene: Scene): Scene => (shown && aid.decorate?.(scene)) || scene,
    [aid.decorate, shown],
  );
  if (open) return aid;
  return {
    decorate,
    seat: (color) => helps(color) && aid.seat?.(color),
    messages: (seat) => shown && helps(seat ?? turn) && aid.messages?.(seat),
  };
}
