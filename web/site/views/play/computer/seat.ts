import { batch, computed, signal } from "@preact/signals";
import type { Evaluation } from "../../../../core/engine/index.ts";
import { pause } from "../../../../core/engine/pause.ts";
import { engine } from "../../../../core/engine/shared.ts";
import { gameData } from "../../../../core/game/lines.ts";
import type { Attempt, Color, View } from "../../../../core/game/types.ts";
import { computerText } from "../../../../core/i18n/compiled/computer.ts";
import { translator } from "../../../../core/i18n/text.ts";
import {
  Opponent,
  REPLY_MS,
  type Reply,
  type Think,
} from "../../../../features/opponent/opponent.ts";
import { currentMatch } from "../../../state/match/current.ts";
import type { Match } from "../../../state/match/match.ts";
import type { Computer } from "../../../state/storage/saved-game.ts";
import { timeForMove } from "./budget.ts";
import { inOneTab } from "./tabs.ts";

/** With no time to spare it still looks for this long, free of charge. */
const GLANCE_MS = 10;

/** It takes a draw with a lead below so many points, or below the second in a long or repeating game. */
const LOSING = -170;
const NOT_WINNING = 40;
const LONG_GAME_PLIES = 60;
/** No opening is lost so soon that a player would give up on it. */
const OPENING_PLIES = 10;

function acceptsDraw(
  color: Color,
  { points, forced }: Evaluation,
  { ply, occurrences }: View,
): boolean {
  if (ply < OPENING_PLIES && !forced) return false;
  const lead = color === "white" ? points : -points;
  return lead < (ply >= LONG_GAME_PLIES || occurrences > 2 ? NOT_WINNING : LOSING);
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
    this.opponent.seat(computer.color, computer.strength ?? computer.level);
    this.opponent.whenever(
      () => this.atTable.value && match.request.value?.kind === "draw",
      (signal) => this.considerDraw(signal),
    );
  }

  /** Returns a function that stops it, and cancels its search. */
  start(): () => void {
    this.started.value = true;
    return () => this.opponent.stop();
  }

  retry(): void {
    this.opponent.failed.value = false;
  }

  private move(think: Think, signal: AbortSignal): Promise<void> {
    const { session, id, clock } = this.match;
    const budget = timeForMove(clock, this.computer.color);
    const pace = {
      timeMs: Math.max(budget, GLANCE_MS),
      pauseMs: Math.min(budget, REPLY_MS * (1 + Math.random())),
      onStart: () => clock?.startThinking(budget),
    };
    // A search overruns on a busy or a sleeping device, through no choice of the computer's.
    const act = ({ move, thoughtMs }: Reply): unknown =>
      move && this.play(move, Math.round(Math.min(thoughtMs, budget)));
    return inOneTab({ id, pgn: session.pgn() }, signal, () => think(pace), act);
  }

  /** Leaves the player looking where they were, and any question of theirs open. */
  private play(move: Attempt, thoughtMs: number): void {
    const { match } = this;
    const past = match.lookingBack.peek() ? match.session.view.peek().node : undefined;
    const request = match.request.peek();
    batch(() => {
      match.clock?.charge(this.computer.color, thoughtMs);
      match.play(move);
      match.session.goTo(past);
      if (!match.live.peek().ending) match.request.value = request;
    });
  }

  private async considerDraw(signal: AbortSignal): Promise<void> {
    const { match } = this;
    const live = match.live.peek();
    const timeMs = Math.max(timeForMove(match.clock, this.computer.color), GLANCE_MS);
    const [{ evaluation }] = await Promise.all([
      engine.hint(gameData(match.session, live.node), { signal, timeMs }),
      pause(REPLY_MS, signal),
    ]);
    signal.throwIfAborted();
    const accepted = acceptsDraw(this.computer.color, evaluation, live);
    match.answer(accepted);
    if (accepted) return;
    match.picker.say({
      tone: "info",
      say: (locale) => translator(computerText, locale)("computer.declines"),
    });
  }
}
