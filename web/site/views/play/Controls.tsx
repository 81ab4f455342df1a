import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Color } from "../../../core/game/types.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { Icon, IconButton, type IconName } from "../../../ui/Icon.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { type Clock, formatTime } from "../../state/match/clock.ts";
import type { Match } from "../../state/match/match.ts";
import { openInReview } from "../../state/review/entry.ts";
import { openShare } from "../../ui/dialogs.ts";
import type { Sheet } from "../../ui/Workspace.tsx";

const LOW_TIME_MS = 20_000;

interface GameButtonsProps {
  match: Match;
  /** Whose buttons they are. When absent: the human's, or those of whoever is to move. */
  seat?: Color;
}

export function GameButtons({ match, seat }: GameButtonsProps): JSX.Element {
  const t = useText(playText);
  const { session } = match;
  const { turn, ending } = match.live.value;
  const ask = (kind: "draw" | "resign") => (): void => match.ask(kind, seat ?? match.human ?? turn);
  const tool = (
    name: "draw" | "resign" | "review" | "share",
    icon: IconName,
    run: () => void,
    disabled = false,
  ): JSX.Element => (
    <button
      type="button"
      class="icon-button"
      aria-label={t(`play.${name}`)}
      title={t(`play.${name}`)}
      disabled={disabled}
      onClick={run}
    >
      <Icon name={icon} />
      {t(`tool.${name}`)}
    </button>
  );
  return (
    <div class="game-tools">
      {tool("draw", "draw", ask("draw"), !!ending)}
      {tool("resign", "flag", ask("resign"), !!ending)}
      {tool("review", "search", () =>
        openInReview(session.pgn(), session.view.peek().ply, match.human),
      )}
      {tool("share", "share", () => openShare(session))}
    </div>
  );
}

interface SeatControlsProps {
  match: Match;
  color: Color;
  /** Given when the players sit face to face, and each has buttons of their own. */
  sheet?: Signal<Sheet>;
}

export function SeatControls({ match, color, sheet }: SeatControlsProps): JSX.Element {
  const t = useText(playText);
  const { ending } = match.live.value;
  const ask = (
    kind: "takeBack" | "draw" | "resign",
    icon: "undo" | "draw" | "flag",
  ): JSX.Element => (
    <IconButton
      class={kind}
      icon={icon}
      label={t(`play.${kind}`)}
      disabled={kind === "takeBack" ? !match.canTakeBack(color) : !!ending}
      onClick={() => match.ask(kind, color)}
    />
  );
  return (
    <>
      {match.clock && <ClockFace match={match} clock={match.clock} color={color} />}
      {sheet && (
        <>
          {ask("takeBack", "undo")}
          {ask("draw", "draw")}
          {ask("resign", "flag")}
          <IconButton
            icon="menu"
            label={t("play.more")}
            onClick={() => {
              sheet.value = color === match.near ? "near" : "far";
            }}
          />
        </>
      )}
    </>
  );
}

interface ClockFaceProps {
  match: Match;
  clock: Clock;
  color: Color;
}

function ClockFace({ match, clock, color }: ClockFaceProps): JSX.Element {
  const t = useText(playText);
  const words = useWords();
  const ticks = useSignal(0);
  const running = clock.running === color;
  const left = clock.left(color);
  useEffect(() => {
    if (!running || color === match.computer?.color) return undefined;
    // Wake only when the digits change.
    const timer = setTimeout(() => ticks.value++, (clock.left(color) % 1000) + 1);
    return () => clearTimeout(timer);
  }, [clock, running, ticks.value, clock.state.value]);
  const time = formatTime(left);
  return (
    <button
      type="button"
      class="clock"
      data-running={running}
      data-low={left < LOW_TIME_MS}
      disabled={!!match.live.value.ending}
      aria-label={t("clock.pause", { color: words.color(color), time })}
      aria-pressed={clock.paused}
      onClick={() => match.setPaused(!clock.paused)}
    >
      <Icon name="pause" />
      {time}
    </button>
  );
}
