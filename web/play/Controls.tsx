import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Sheet } from "../app/Workspace.tsx";
import type { Color } from "../game/types.ts";
import { playText } from "../i18n/sections.ts";
import { type Clock, formatTime } from "../match/clock.ts";
import type { Match } from "../match/match.ts";
import { Icon, IconButton } from "../panels/Icon.tsx";
import { useText, useWords } from "../panels/surroundings.ts";
import { settings } from "../storage/settings.ts";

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

/** The buttons that two players side by side share. They act for whoever is to move, or for the human. */
export function GameButtons({ match }: { match: Match }): JSX.Element {
  const t = useText(playText);
  const { ending } = match.live.value;
  const turn = match.human ?? match.live.value.turn;
  return (
    <div class="button-row">
      <button
        type="button"
        class="button"
        disabled={!!ending}
        onClick={() => match.ask("draw", turn)}
      >
        <Icon name="draw" />
        {t("play.draw")}
      </button>
      <button
        type="button"
        class="button"
        disabled={!!ending}
        onClick={() => match.ask("resign", turn)}
      >
        <Icon name="flag" />
        {t("play.resign")}
      </button>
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
      {running && <Icon name="pause" />}
      {time}
    </button>
  );
}
