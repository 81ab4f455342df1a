import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { COLORS } from "../../../core/game/lookup.ts";
import { named } from "../../../core/game/named.ts";
import type { Color } from "../../../core/game/types.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import { releaseForAnalysis } from "../../state/match/analysis.ts";
import { type Clock, formatTime, LOW_TIME_MS } from "../../state/match/clock.ts";
import type { Match } from "../../state/match/match.ts";
import { formatPoints, mayAnalyse, standing } from "../../state/match/terms.ts";
import { reviewSavedGame } from "../../state/review/entry.ts";
import { useTimeLeft } from "../../ui/hooks/time-left.ts";
import { openNotation, openShare } from "../../ui/menu/dialogs.ts";
import type { Sheet } from "../../ui/workspace/Workspace.tsx";

type ToolName = "undo" | "redo" | "draw" | "resign" | "review" | "share" | "notation";

interface GameToolsProps {
  match: Match;
  names: ToolName[];
  /** Whose tools they are. When absent: the human's, or else both players'. */
  seat?: Color;
}

export function GameTools({ match, names, seat }: GameToolsProps): JSX.Element {
  const t = useText(playText);
  const { session } = match;
  const { ending } = match.live.value;
  const owner = seat ?? match.human;
  const ask = (kind: "draw" | "resign") => (): void =>
    owner ? match.ask(kind, owner) : match.askWho(kind);
  const offersDraw = match.pending.value && match.pending.value.mine === "draw";
  const tools = {
    undo: {
      icon: "undo",
      onClick: () => match.requestUndo(seat),
      disabled: !(seat ? match.canUndoFor(seat) : match.canUndo),
    },
    redo: {
      icon: "redo",
      onClick: () => match.requestRedo(),
      disabled: match.undone.value.length === 0 || !!ending,
    },
    draw: {
      icon: "draw",
      onClick:
        match.byLink.value && !match.online
          ? () => match.act(offersDraw ? "withdraw" : { offer: "draw" })
          : ask("draw"),
      pressed: offersDraw,
      disabled: !(owner ? [owner] : COLORS).some((color) => match.canAsk("draw", color)),
    },
    resign: { icon: "flag", onClick: ask("resign"), disabled: !!ending },
    review: {
      icon: "search",
      onClick: () => reviewSavedGame(match.save(), { ply: session.view.peek().ply }),
    },
    share: { icon: "share", onClick: () => releaseForAnalysis(match.save()) && openShare(session) },
    notation: { icon: "letters", onClick: () => openNotation(session) },
  } as const;
  const watching = match.byLink.value?.watching;
  const isForPlayers = (name: ToolName): boolean =>
    ["undo", "redo", "draw", "resign"].includes(name);
  // A shared link opens on the review board too, and is not the one that a friend waits for.
  const offered = (name: ToolName): boolean =>
    name === "share" && match.byLink.value
      ? match.finished
      : (name !== "review" && name !== "share") || mayAnalyse(match.terms, ending);
  return (
    <>
      {names
        .filter((name) => offered(name) && !(watching && isForPlayers(name)))
        .map((name) => (
          <Tool key={name} label={t(`tool.${name}`)} name={t(`play.${name}`)} {...tools[name]} />
        ))}
    </>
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
  const series = match.terms.series && standing(match.terms.series, ending);
  const points = series && formatPoints(series[color]);
  const ask = (
    kind: "takeBack" | "draw" | "resign",
    icon: "undo" | "draw" | "flag",
  ): JSX.Element => (
    <IconButton
      class={kind}
      icon={icon}
      label={t(`play.${kind}`)}
      disabled={!match.canAsk(kind, color)}
      onClick={() => match.ask(kind, color)}
    />
  );
  return (
    <>
      {points && (
        <b class="points" role="img" aria-label={t("series.points", { points })}>
          {points}
        </b>
      )}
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
  const running = clock.running === color;
  const left = useTimeLeft(clock, color);
  const time = formatTime(left);
  return (
    <button
      type="button"
      class="clock"
      data-running={running}
      data-low={left < LOW_TIME_MS}
      disabled={!!match.live.value.ending || !clock.pausable}
      aria-label={t(clock.pausable ? "clock.pause" : "clock.time", {
        color: named.color(color),
        time,
      })}
      aria-pressed={clock.pausable ? clock.paused : undefined}
      onClick={() => match.setPaused(!clock.paused)}
    >
      <span>
        {clock.pausable && <Icon name="pause" />}
        {time}
      </span>
    </button>
  );
}
