import { batch, computed, effect, signal } from "@preact/signals";
import type { EngineMove } from "../../core/engine/index.ts";
import { withEngine } from "../../core/engine/shared.ts";
import type { Picker } from "../../core/game/picker.ts";
import type { Session } from "../../core/game/session.ts";
import type { Color } from "../../core/game/types.ts";
import { Analyser } from "./analyser.ts";
import { GameReview, hasBetter, type Note, type ReportKeeper } from "./game-review.ts";
import { Refutation } from "./refutation.ts";
import { Retry } from "./retry.ts";

/** Whether analysis is switched on. It starts off, so that opening a game downloads no engine. */
export const analysing = signal(false);

/** The computer at the review board: analysis, the review of the game, and second tries. */
export class Coach {
  readonly session: Session;
  readonly analyser: Analyser;
  readonly review: GameReview;
  readonly retry = signal<Retry | undefined>(undefined);
  /** While there is one, the table shows its board. */
  readonly refutation = signal<Refutation | undefined>(undefined);
  /** Whose mistakes the player is going through. Undefined is both players'. */
  readonly player = signal<Color | undefined>(undefined);
  /** The review has been asked for, and the player has not yet gone on from its summary. */
  readonly summing = signal(false);
  private stopRetry: (() => void) | undefined;

  /** Analysis would hold up a review, and would give a second try away. */
  readonly analyses = computed(
    () => analysing.value && !this.retry.value && this.review.state.value !== "running",
  );
  readonly lines = computed(
    () => (this.analyses.value && this.analyser.analysis.value?.lines) || [],
  );
  /** Nothing is left to evaluate once a Queen is surrounded. */
  readonly evaluation = computed(() => {
    const { node, surrounded } = this.session.view.value;
    if (surrounded.length > 0) return undefined;
    return this.lines.value[0]?.evaluation ?? this.review.evaluationAt(node);
  });
  /** Those of the user's own side. In somebody else's game either side can be chosen. */
  readonly moments = computed(() => this.review.moments(this.user ?? this.player.value));
  /** The marked move or key moment at the cursor. */
  readonly note = computed(() => {
    const note = this.review.noteAt(this.session.view.value.node);
    const isNotable = note && (note.remark || this.moments.value.includes(note));
    return isNotable && !this.retry.value ? note : undefined;
  });
  /** The move that the coach's card is about, whose better move is drawn. */
  readonly shownFault = computed(() => {
    const note = this.note.value;
    return note && hasBetter(note) && !this.summing.value ? note : undefined;
  });

  /** `user` is the side that the user played, if that is known. */
  constructor(
    readonly picker: Picker,
    readonly user?: Color,
    keeper?: ReportKeeper,
  ) {
    const { session } = picker;
    this.session = session;
    this.analyser = new Analyser(session);
    this.review = new GameReview(session, keeper);
    this.player.value = user;
  }

  /** Returns a function that cancels every search. What the review has found is kept. */
  start(): () => void {
    const { review } = this;
    const sumUp = (signal: AbortSignal): Promise<void> => review.sumUp(signal);
    const stops = [
      // Without the engine a stored review still has its verdicts, so a failure is not shown.
      effect(() =>
        review.unsummed.value && review.state.value === "idle"
          ? withEngine(sumUp, () => {})
          : undefined,
      ),
      effect(() => (this.analyses.value ? this.analyser.start() : undefined)),
      this.session.view.subscribe(() => {
        this.endRefutation();
        if (this.review.state.peek() === "idle") this.summing.value = false;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.stopReview();
      this.endRetry();
      this.endRefutation();
    };
  }

  startReview(anew = false): void {
    batch(() => {
      this.endRetry();
      this.summing.value = true;
      this.review.start(anew);
    });
  }

  stopReview(): void {
    batch(() => {
      this.summing.value = false;
      this.review.stop();
    });
  }

  /** The player's first marked move after a ply. */
  faultAfter(ply: number): Note | undefined {
    return this.review.faults(this.player.value).find((note) => note.ply > ply);
  }

  show(note: Note): void {
    batch(() => {
      this.endRetry();
      this.endRefutation();
      this.summing.value = false;
      this.session.goTo(note.node);
    });
  }

  /** Plays the better move in place of the marked one, as a variation. */
  playBetter({ parent, best }: Note): void {
    this.session.goTo(parent);
    this.play(best.moves.slice(0, 1));
  }

  /** Plays the engine's moves as the user would. A session makes the passes by itself. */
  play(moves: EngineMove[]): void {
    this.session.passIfForced();
    for (const move of moves) {
      if (move && !this.picker.attempt(move)) return;
    }
  }

  /** Plays out what the marked move at the cursor leads to. */
  startRefutation(note: Note): void {
    this.endRefutation();
    const refutation = new Refutation(this.session, note);
    this.refutation.value = refutation;
    refutation.show(0, true);
  }

  endRefutation(): void {
    this.refutation.peek()?.stop();
    this.refutation.value = undefined;
  }

  startRetry(note: Note): void {
    batch(() => {
      this.endRetry();
      const retry = new Retry(this.session, note);
      this.stopRetry = retry.start(() => this.endRetry());
      this.retry.value = retry;
    });
  }

  endRetry(): void {
    this.stopRetry?.();
    this.stopRetry = undefined;
    this.retry.value = undefined;
  }
}
