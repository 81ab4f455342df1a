import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { COLORS } from "../../../../core/game/lookup.ts";
import { entryText } from "../../../../core/i18n/sections.ts";
import type { Aid } from "../../../../ui/aids.tsx";
import { useText } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import type { Match } from "../../../state/match/match.ts";
import { hasHelp } from "../../../state/match/terms.ts";
import { onDemand } from "../on-demand.ts";
import type { ResultExtras } from "../result-extras.ts";

const [code, load] = onDemand(() => import("./companion.tsx"));

/** The Hint button, and the computer as an opponent. Both are downloaded when first needed. */
export function useComputerAid(match: Match): Aid & { extras?: ResultExtras } {
  const t = useText(entryText);
  const wantsHint = useRef<Match | undefined>(undefined);
  const companion = useMemo(() => code.value?.accompany(match), [code.value, match]);

  useLayoutEffect(() => {
    if (!companion && match.computer) load();
    const stop = companion?.start();
    if (wantsHint.current === match) companion?.hint();
    return stop;
  }, [companion, match]);

  const hint = (): void => {
    wantsHint.current = companion ? undefined : match;
    if (companion) companion.hint();
    else load();
  };

  return {
    ...companion?.aid,
    extras: match.live.value.ending && companion?.extras?.value,
    bar: COLORS.some((color) => hasHelp(match.terms, color)) && (
      <Tool
        icon="hint"
        label={t("computer.hint")}
        disabled={!match.picker.open.value || !hasHelp(match.terms, match.live.value.turn)}
        onClick={hint}
      />
    ),
  };
}
