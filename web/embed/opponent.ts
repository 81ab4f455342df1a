import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { pause } from "../core/engine/pause.ts";
import { engine, withEngine } from "../core/engine/shared.ts";
import { gameData, playLine } from "../core/game/lines.ts";
import type { Session } from "../core/game/session.ts";
import type { Color } from "../core/game/types.ts";

/** How long the reader's move stays in sight before it is answered. */
const REPLY_MS = 500;

/** The computer's seat at a board. It thinks only while the board is on the screen. */
export class Opponent {
  readonly color = signal<Color | undefined>(undefined);
  readonly toMove = computed(() => {
    const { turn, ending } = this.session.view.value;
    return turn === this.color.value && !ending;
  });
  /** The engine could not answer. Clearing this asks it again. */
  readonly failed = signal(false);
  readonly stop: () => void;
  #level = 1;

  constructor(
    private readonly session: Session,
    visible: ReadonlySignal<boolean>,
  ) {
    this.stop = effect(() => {
      if (!this.toMove.value) this.failed.value = false;
      if (!this.toMove.value || !visible.value || this.failed.value) return;
      const { node } = session.view.value;
      return withEngine(
        (abort) => this.#answer(node, abort),
        () => {
          this.failed.value = true;
        },
      );
    });
  }

  seat(color: Color | undefined, level: number): void {
    this.#level = level;
    this.color.value = color;
  }

  async #answer(node: number, abort: AbortSignal): Promise<void> {
    const [move] = await Promise.all([
      engine.play(gameData(this.session, node), { level: this.#level, signal: abort }),
      pause(REPLY_MS, abort),
    ]);
    abort.throwIfAborted();
    playLine(this.session, [move]);
  }
}
