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
import { settings } from "../../state/storage/settings.ts";
import { openShare } from "../../ui/dialogs.ts";
import type { Sheet } from "../../ui/Workspace.tsx";

const LOW_TIME_MS = 20_000;

/** Undoes at once in a casual game, and otherwise asks the other player. */
export function requestUndo(match: Match): void {
  const { askTakeBack, layout } = settings.peek();
  const mover = match.live.peek().last?.color;
  if (!match.canUndo) return;
  if (match.human) match.takeBack(match.human);
  else if (mover && (askTakeBack || match.clock || layout === "faceToFace"))
    match.ask("takeBack", mover);
  else match.undo();
}

interface GameButtonsProps {
  match: Match;
  /** Whose buttons they are. When absent: the human's, or those of whoever is to move. */
  seat?: Color;
  onAsk: () => void;
}

export function GameButtons({ match, seat, onAsk }: GameButtonsProps): JSX.Element {
  const t = useText(playText);
  const { session } = match;
  const { turn, ending } = match.live.value;
  const ask = (kind: "draw" | "resign") => (): void => {
    match.ask(kind, seat ?? match.human ?? turn);
    onAsk();
  };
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
      {tool("review", "search", () => openInReview(session.pgn(), session.view.peek().ply))}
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
  const { tiles, ending } = match.live.value;
  const hasMoved = tiles.some((tile) => tile.color === color);
  const ask = (
    kind: "takeBack" | "draw" | "resign",
    icon: "undo" | "draw" | "flag",
  ): JSX.Element => (
    <IconButton
      class={kind}
      icon={icon}
      label={t(`play.${kind}`)}
      disabled={kind === "takeBack" ? !hasMoved || !match.canUndo : !!ending}
      onClick={() => match.ask(kind, color)}
    />
  );
  return (
    <>
      {match.clock && <ClockFace clock={match.clock} color={color} over={!!ending} />}
      {sheet && (
        <>
          {ask("takeBack", "undo")}
          {ask("draw", "draw")}
          {ask("resign", "flag")}
          <IconButton
            icon="menu"
            label={t("play.more")}
            onClick={() => {
              sheet.value = color === "white" ? "near" : "far";
            }}
          />
        </>
      )}
    </>
  );
}

function ClockFace({
  clock,
  color,
  over,
}: {
  clock: Clock;
  color: Color;
  over: boolean;
}): JSX.Element {
  const t = useText(playText);
  const words = useWords();
  const ticks = useSignal(0);
  const running = clock.running === color;
  const left = clock.left(color);
  useEffect(() => {
    if (!running) return undefined;
    // Wake only when the digits change.
    const timer = setTimeout(() => ticks.value++, (clock.left(color) % 1000) + 1);
    return () => clearTimeout(timer);
  }, [clock, running, ticks.value]);
  const time = formatTime(left);
  return (
    <button
      type="button"
      class="clock"
      data-running={running}
      data-low={left < LOW_TIME_MS}
      disabled={over}
      aria-label={t("clock.pause", { color: words.color(color), time })}
      aria-pressed={clock.paused}
      onClick={() => clock.setPaused(!clock.paused)}
    >
      <Icon name="pause" />
      {time}
    </button>
  );
}
