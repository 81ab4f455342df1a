import { batch, computed, signal } from "@preact/signals";
import { pause } from "../../../../core/engine/pause.ts";
import { engine } from "../../../../core/engine/shared.ts";
import { chancesOf } from "../../../../core/game/evaluation.ts";
import { gameData } from "../../../../core/game/lines.ts";
import type { Attempt, View } from "../../../../core/game/types.ts";
import { translator } from "../../../../core/i18n/text.ts";
import { Opponent, REPLY_MS, type Think } from "../../../../features/opponent/opponent.ts";
import { computerText } from "../../../../features/opponent/text.ts";
import { currentMatch } from "../../../state/match/current.ts";
import type { Match } from "../../../state/match/match.ts";
import type { Computer } from "../../../state/storage/saved-game.ts";
import { inOneTab } from "./tabs.ts";

const THINK_MS = 2000;
/** On a clock it spends this share of its time on a move, and half of the increment. */
const SHARE_OF_CLOCK = 1 / 30;

/** It takes a draw below this expected result, or below the second in a long or repeating game. */
const LOSING = 0.3;
const NOT_WINNING = 0.55;
const LONG_GAME_PLIES = 60;
/** No opening is lost so soon that a player would give up on it. */
const OPENING_PLIES = 10;

function acceptsDraw(chances: number, { ply, occurrences }: View): boolean {
  if (ply < OPENING_PLIES && chances > 0) return false;
  return chances < (ply >= LONG_GAME_PLIES || occurrences > 2 ? NOT_WINNING : LOSING);
}

/** Seats the computer at a match: it keeps to the clock, moves in one tab, and answers offers. */
export class Seat {
  readonly opponent: Opponent;
  private readonly started = signal(false);
  private readonly atTable = computed(
    () => this.started.value && currentMatch.value === this.match,
  );
  readonly thinking = computed(
    () => this.opponent.toMove.value && !this.match.clock?.paused && !this.opponent.failed.value,
  );

  constructor(
    private readonly match: Match,
    private readonly computer: Computer,
  ) {
    this.opponent = new Opponent(match.session, {
      position: match.live,
      allows: () => this.atTable.value && !match.clock?.paused,
      takeTurn: (think, signal) => this.move(think, signal),
    });
    this.opponent.seat(computer.color, computer.level);
    this.opponent.whenever(
      () => this.atTable.value && match.request.value?.kind === "draw",
      (signal) => this.considerDraw(signal),
    );
  }

  /** Returns a function that stops it, and cancels its search. */
  start(): () => void {
    this.started.value = true;
    const stopSparing = this.opponent.failed.subscribe((failed) => failed && this.spareClock());
    return () => {
      stopSparing();
      this.opponent.stop();
      if (currentMatch.peek() === this.match) this.spareClock();
    };
  }

  retry(): void {
    batch(() => {
      this.opponent.failed.value = false;
      this.match.clock?.setPaused(false);
    });
  }

  /** The computer must not lose on time while it is kept from thinking. */
  private spareClock(): void {
    const { clock } = this.match;
    if (clock?.running === this.computer.color) clock.setPaused(true);
  }

  private move(think: Think, signal: AbortSignal): Promise<void> {
    const { session, id } = this.match;
    const paced = (): Promise<Attempt | null> => {
      const timeMs = this.timeForMove();
      return think({ timeMs, pauseMs: Math.min(timeMs, REPLY_MS * (1 + Math.random())) });
    };
    return inOneTab({ id, pgn: session.pgn() }, signal, paced, (move) => move && this.play(move));
  }

  private timeForMove(): number {
    const { clock } = this.match;
    if (!clock) return THINK_MS;
    const left = clock.left(this.computer.color);
    const share = left * SHARE_OF_CLOCK + clock.save().increment / 2;
    return Math.ceil(Math.min(THINK_MS, share, left / 4));
  }

  /** Leaves the player looking where they were, and any question of theirs open. */
  private play(move: Attempt): void {
    const { match } = this;
    const past = match.lookingBack.peek() ? match.session.view.peek().node : undefined;
    const request = match.request.peek();
    batch(() => {
      match.play(move);
      match.session.goTo(past);
      if (!match.live.peek().ending) match.request.value = request;
    });
  }

  private async considerDraw(signal: AbortSignal): Promise<void> {
    const { match } = this;
    const live = match.live.peek();
    const [{ evaluation }] = await Promise.all([
      engine.hint(gameData(match.session, live.node), { signal, timeMs: this.timeForMove() }),
      pause(REPLY_MS, signal),
    ]);
    signal.throwIfAborted();
    const accepted = acceptsDraw(chancesOf(this.computer.color, evaluation), live);
    match.answer(accepted);
    if (accepted) return;
    match.picker.say({
      tone: "info",
      say: (locale) => translator(computerText, locale)("computer.declines"),
    });
  }
}
