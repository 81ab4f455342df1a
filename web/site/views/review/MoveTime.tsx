import type { JSX } from "preact";
import type { Entry } from "../../../core/game/types.ts";
import { joinSentences } from "../../../core/i18n/text.ts";
import { useWords } from "../../../ui/surroundings.ts";

/** How long a move took or else what the clock showed after it, if the record says. */
export function MoveTime({ entry: { spent, left } }: { entry: Entry }): JSX.Element | null {
  const { t } = useWords();
  const say = (seconds: number): string =>
    seconds < 59.5
      ? t("history.seconds", { seconds: seconds < 10 ? seconds : Math.round(seconds) })
      : onClock(seconds);
  const shown = spent !== undefined ? say(spent) : left !== undefined && onClock(left);
  if (!shown) return null;
  const meaning = [
    spent !== undefined && t("history.spent", { time: say(spent) }),
    left !== undefined && t("history.left", { time: onClock(left) }),
  ];
  return (
    <span class="move-time" title={joinSentences(meaning)}>
      {` ${shown}`}
    </span>
  );
}

/** `1:05` or `2:01:05`. */
function onClock(seconds: number): string {
  const whole = Math.round(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
