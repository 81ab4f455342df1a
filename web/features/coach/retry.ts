import { signal } from "@preact/signals";
import type { Judgement } from "../../core/engine/index.ts";
import { engine, withEngine } from "../../core/engine/shared.ts";
import { gameData } from "../../core/game/lines.ts";
import type { Session } from "../../core/game/session.ts";
import type { Step, View } from "../../core/game/types.ts";
import { faultOf, type Note } from "./game-review.ts";

export type RetryPhase = "find" | "checking" | "best" | "good" | "same" | "worse" | "unavailable";

/** A second try at a marked move. It is played on the review board, as a variation. */
export class Retry {
  readonly phase = signal<RetryPhase>("find");
  /** The verdict on the move that is on the board. */
  judgement: Judgement | undefined;
  /** The nodes that were there before, which are never deleted. */
  private readonly original: Set<Step>;
  private tried: number | undefined;
  private cancel = (): void => {};

  constructor(
    private readonly session: Session,
    readonly note: Note,
  ) {
    this.original = new Set(session.order());
  }

  /** Sets up the position. `onLeave` hears that the cursor has gone elsewhere. */
  start(onLeave: () => void): () => void {
    this.session.goTo(this.note.parent);
    const stop = this.session.view.subscribe((view) => {
      if (!this.follow(view)) onLeave();
    });
    return () => {
      stop();
      this.cancel();
    };
  }

  /** Takes the try back, and leaves no trace of it in the record. */
  again(): void {
    const { tried } = this;
    this.session.goTo(this.note.parent);
    if (tried !== undefined && !this.original.has(tried)) this.session.remove(tried);
  }

  private follow({ node, last }: View): boolean {
    const { parent } = this.note;
    const move = node !== parent && last?.parent === parent ? last : undefined;
    if (node !== parent && !move) return false;
    if (move?.node === this.tried) return true;
    this.cancel();
    this.tried = move?.node;
    this.judgement = undefined;
    this.phase.value = !move ? "find" : move.node === this.note.node ? "same" : "checking";
    if (move && this.phase.peek() === "checking") {
      this.cancel = withEngine(
        async (signal) => {
          const { piece, to } = move;
          const game = gameData(this.session, parent);
          this.conclude(await engine.judge(game, { piece, to }, { signal }));
        },
        () => {
          this.phase.value = "unavailable";
        },
      );
    }
    return true;
  }

  private conclude(judgement: Judgement): void {
    const { verdict } = judgement;
    this.judgement = judgement;
    this.phase.value = faultOf(verdict) ? "worse" : verdict === "best" ? "best" : "good";
  }
}
