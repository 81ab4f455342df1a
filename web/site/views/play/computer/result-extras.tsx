import { computed, type ReadonlySignal } from "@preact/signals";
import { progressText } from "../../../../core/i18n/compiled/progress.ts";
import { playText } from "../../../../core/i18n/sections.ts";
import { translator } from "../../../../core/i18n/text.ts";
import { startMatch } from "../../../state/match/current.ts";
import type { Match } from "../../../state/match/match.ts";
import { ratingChange, winStands } from "../../../state/progress/games.ts";
import { nextStep } from "../../../state/progress/next-step.ts";
import { sayRating } from "../../../state/progress/rating.ts";
import { locale } from "../../../state/surroundings.ts";
import { choiceLike, seatComputer } from "../../../ui/new-game/opponent.ts";
import { NextStep } from "../../../ui/progress/NextStep.tsx";
import type { ResultExtras } from "../result-extras.ts";

export function resultExtras(match: Match): ReadonlySignal<ResultExtras> {
  const { computer, human } = match;
  const rematch = (): void => {
    // A matched computer takes its strength from the new rating.
    const follows = computer?.strength !== undefined;
    const seat = follows ? seatComputer({ ...choiceLike(computer), color: computer.color }) : {};
    startMatch(match.rematch(seat));
  };
  return computed((): ResultExtras => {
    const t = translator(progressText, locale.value);
    const play = translator(playText, locale.value);
    const change = ratingChange(match);
    const unrated = match.rated.value === false ? t("progress.unrated") : undefined;
    const uncounted = winStands(match) ? play("result.winStands") : unrated;
    const detail = change
      ? t("progress.rated", { rating: sayRating(locale.value, ...change) })
      : uncounted;
    const step = nextStep();
    if (step.kind === "review" && step.game.id === match.id && human) {
      return { detail, lead: "review", rematch };
    }
    if (step.kind === "play" && step.level === (computer?.strength ? undefined : computer?.level)) {
      return { detail, lead: "rematch", rematch };
    }
    return { detail, lead: "next", next: <NextStep step={step} />, rematch };
  });
}
