import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { COLORS } from "../../../../core/game/lookup.ts";
import { appText, entryText } from "../../../../core/i18n/sections.ts";
import { translator } from "../../../../core/i18n/text.ts";
import type { Aid } from "../../../../ui/aids.tsx";
import { useText } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import type { Match } from "../../../state/match/match.ts";
import { hasHelp } from "../../../state/match/terms.ts";
import { toast } from "../../../state/toasts.ts";

const code = signal<typeof import("./companion.tsx") | undefined>(undefined);

function load(): void {
  import("./companion.tsx").then(
    (module) => {
      code.value = module;
    },
    // A browser remembers a failed import until the page is loaded again. The game is saved.
    () =>
      toast({
        lasting: true,
        say: (locale) => translator(appText, locale)("fault.view"),
        action: {
          say: (locale) => translator(appText, locale)("app.retry"),
          run: () => location.reload(),
        },
      }),
  );
}

/** The Hint button, and the computer as an opponent. Both are downloaded when first needed. */
export function useComputerAid(match: Match): Aid {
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
