import "../../../features/siege/siege.css";
import "./companion.css";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { named } from "../../../core/game/named.ts";
import type { Color } from "../../../core/game/types.ts";
import { companionText } from "../../../core/i18n/compiled/companion.ts";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { SiegeCounter } from "../../../features/siege/SiegeCounter.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { type Clock, formatTime } from "../../state/match/clock.ts";
import { stayAwake, warnOfLowTime } from "../../state/match/feedback.ts";
import { settings } from "../../state/storage/settings.ts";
import { READING_TIME_MS } from "../../state/toasts.ts";
import { type DialogProps, openDialog } from "../../ui/dialog/overlays.tsx";
import { useTimeLeft } from "../../ui/hooks/time-left.ts";
import { ClockFields } from "../../ui/new-game/ClockFields.tsx";
import { controlOf, timesLike } from "../../ui/new-game/times.ts";
import { RealGame } from "./real-game.ts";

/** Lies between two players and a real set: a clock at each edge, and the tap counter. */
export default function CompanionView(): JSX.Element {
  const t = useText(companionText);
  const app = useText(appText);
  const play = useText(playText);
  const game = useMemo(() => new RealGame(), []);
  const clock = game.clock.value;
  const wakeful = settings.value.stayAwake;
  useEffect(() => game.start(), []);
  useEffect(() => (wakeful ? stayAwake() : undefined), [wakeful]);
  useEffect(() => clock && warnOfLowTime(clock), [clock]);
  const change = useSignal<Change | undefined>(undefined);
  const reset = (): void => withUndo(game, change, "companion.wasReset", () => game.reset());
  const last = change.value;
  const forget = (): void => {
    change.value = undefined;
  };
  useEffect(() => {
    const timer = last && setTimeout(forget, READING_TIME_MS);
    return () => clearTimeout(timer);
  }, [last]);
  // Between the rings and the buttons, where no hand that goes for a clock can land on it.
  const news = last && (
    <>
      {t(last.news)}
      <button
        type="button"
        class="button"
        onClick={() => {
          forget();
          last.undo();
        }}
      >
        {play("play.undo")}
      </button>
    </>
  );
  const canPause = !!clock?.state.value.side && !game.over.value;
  return (
    <div class="companion">
      <h2 class="unseen">{app("nav.companion")}</h2>
      {clock && <ClockButton game={game} clock={clock} color="black" />}
      <div class="companion-middle">
        <SiegeCounter filled={game.filled} onReset={reset} news={news} />
        <div class="button-row">
          {clock && (
            <button
              type="button"
              class="button"
              aria-disabled={!canPause}
              onClick={() => canPause && clock.setPaused(!clock.paused)}
            >
              <Icon name={clock.paused ? "play" : "pause"} />
              {clock.paused ? play("clock.resume") : t("companion.pause")}
            </button>
          )}
          <button
            type="button"
            class="button"
            onClick={() =>
              openDialog((props) => <ClocksDialog {...props} game={game} change={change} />)
            }
          >
            {t("companion.clocks")}
          </button>
        </div>
      </div>
      {clock && <ClockButton game={game} clock={clock} color="white" />}
    </div>
  );
}

/** The latest change that can be undone. */
interface Change {
  news: `companion.was${"Set" | "Reset"}`;
  undo(): void;
}

/** A change that changes nothing, as the second of two taps, leaves the earlier undo in place. */
function withUndo(
  game: RealGame,
  change: Signal<Change | undefined>,
  news: Change["news"],
  make: () => void,
): void {
  const undo = game.mark();
  const shown = (): string => JSON.stringify([game.filled.peek(), game.clock.peek()?.save()]);
  const before = shown();
  make();
  if (shown() !== before) change.value = { news, undo };
}

interface ClockButtonProps {
  game: RealGame;
  clock: Clock;
  color: Color;
}

function ClockButton({ game, clock, color }: ClockButtonProps): JSX.Element {
  const t = useText(companionText);
  const play = useText(playText);
  const name = useWords().color(color);
  const left = useTimeLeft(clock, color, () => game.tick());
  const time = formatTime(left);
  const note = clock.paused ? play("clock.paused") : t("companion.press");
  return (
    <button
      type="button"
      class="companion-clock"
      data-color={color}
      data-running={clock.running === color}
      data-flagged={left === 0}
      aria-label={t("companion.clock", { color: named.color(color), time })}
      onClick={() => game.endTurn(color)}
    >
      <b>{time}</b>
      <span>
        {name} · {left === 0 ? t("companion.flag") : note}
      </span>
    </button>
  );
}

interface ClocksDialogProps extends DialogProps {
  game: RealGame;
  change: Signal<Change | undefined>;
}

function ClocksDialog({ game, change, onClose }: ClocksDialogProps): JSX.Element {
  const t = useText(companionText);
  const choice = useSignal(timesLike(game.clock.peek()?.control));
  const set = (event: Event): void => {
    event.preventDefault();
    onClose();
    const make = (): void => game.setClocks(controlOf(choice.peek()));
    if (game.clock.peek()?.state.peek().side) withUndo(game, change, "companion.wasSet", make);
    else make();
  };
  return (
    <Dialog title={t("companion.clocks")} onClose={onClose}>
      <form onSubmit={set}>
        <ClockFields
          choice={choice.value}
          onChange={(changes) => {
            choice.value = { ...choice.peek(), ...changes };
          }}
        />
        <footer>
          <span />
          <button type="submit" class="button primary">
            {t("companion.set")}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
