import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { pause } from "../../../../core/engine/pause.ts";
import { engine, withEngine } from "../../../../core/engine/shared.ts";
import { chancesOf } from "../../../../core/game/evaluation.ts";
import { gameData } from "../../../../core/game/lines.ts";
import type { Attempt, View } from "../../../../core/game/types.ts";
import { translator } from "../../../../core/i18n/text.ts";
import { computerText } from "../../../../features/opponent/text.ts";
import { currentMatch } from "../../../state/match/current.ts";
import type { Match } from "../../../state/match/match.ts";
import type { Computer } from "../../../state/storage/saved-game.ts";
import { inOneTab } from "./tabs.ts";

const THINK_MS = 2000;
/** An instant reply is hard to follow, so a move takes from this long to twice as long. */
const PAUSE_MS = 500;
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

/** Plays the computer's side of a match, and answers offers of a draw. */
export class Opponent {
  /** The engine could not be loaded. */
  readonly failed = signal(false);
  /** The position in which it should be finding a move. */
  private readonly due = computed(() => {
    const live = this.match.live.value;
    const mine = live.turn === this.computer.color && !live.ending;
    return mine && !this.match.clock?.paused ? live : undefined;
  });
  readonly thinking = computed(() => !!this.due.value && !this.failed.value);
  private readonly retries = signal(0);

  constructor(
    private readonly match: Match,
    private readonly computer: Computer,
  ) {}

  /** Returns a function that stops it, and cancels its search. */
  start(): () => void {
    const { match } = this;
    const stops = [
      match.live.subscribe(() => {
        this.failed.value = false;
      }),
      this.whenever(
        () => this.due.value,
        (signal) => this.move(signal),
      ),
      this.whenever(
        () => match.request.value?.kind === "draw",
        (signal) => this.considerDraw(signal),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      if (currentMatch.peek() === match) this.spareClock();
    };
  }

  retry(): void {
    batch(() => {
      this.failed.value = false;
      this.retries.value++;
      this.match.clock?.setPaused(false);
    });
  }

  /** Works while a condition holds and the match is on the table, afresh after each change. */
  private whenever(
    wanted: () => unknown,
    work: (signal: AbortSignal) => Promise<void>,
  ): () => void {
    const cause = computed(() => currentMatch.value === this.match && wanted());
    return effect(() => {
      void this.retries.value;
      if (!cause.value) return undefined;
      this.failed.value = false;
      return untracked(() =>
        withEngine(work, () => {
          this.spareClock();
          this.failed.value = true;
        }),
      );
    });
  }

  /** The computer must not lose on time while it is kept from thinking. */
  private spareClock(): void {
    const { clock } = this.match;
    if (clock?.running === this.computer.color) clock.setPaused(true);
  }

  private move(signal: AbortSignal): Promise<void> {
    const { session, live, id } = this.match;
    const game = gameData(session, live.peek().node);
    const think = async (): Promise<Attempt | null> => {
      const timeMs = this.timeForMove();
      const [move] = await Promise.all([
        engine.play(game, { level: this.computer.level, timeMs, signal }),
        pause(Math.min(timeMs, PAUSE_MS * (1 + Math.random())), signal),
      ]);
      return move;
    };
    return inOneTab({ id, pgn: session.pgn() }, signal, think, (move) => move && this.play(move));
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
      pause(PAUSE_MS, signal),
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
