import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { EngineMove } from "../../core/engine/index.ts";
import { pause } from "../../core/engine/pause.ts";
import { engine, withEngine } from "../../core/engine/shared.ts";
import { gameData, playLine } from "../../core/game/lines.ts";
import type { Session } from "../../core/game/session.ts";
import type { Color, View } from "../../core/game/types.ts";
import { drawLevel } from "./strength.ts";

/** An instant reply is hard to follow, so a move takes at least this long. */
export const REPLY_MS = 500;

/** The most that a search may take, and the least that the move does. */
export interface Pace {
  timeMs?: number;
  pauseMs: number;
  /** The engine is there, and the search has begun. */
  onStart?: () => void;
}

export interface Reply {
  move: EngineMove;
  /** The search or the pause, whichever was longer. Waiting for the engine is no part of it. */
  thoughtMs: number;
}

export type Think = (pace: Pace) => Promise<Reply>;

/** What the owner of a board decides. */
export interface Host {
  /** Whether the computer may think now. It may read signals. */
  allows(): boolean;
  /** The position being played. By default it is the one at the cursor. */
  position?: ReadonlySignal<View>;
  /** Thinks and plays one move. By default the session plays it. */
  takeTurn?(think: Think, signal: AbortSignal): Promise<void>;
}

/** The computer's seat at a board. It moves by itself from when it is seated until `stop`. */
export class Opponent {
  readonly color = signal<Color | undefined>(undefined);
  readonly toMove = computed(() => {
    const { turn, ending } = this.#position.value;
    return turn === this.color.value && !ending;
  });
  /** The engine could not answer. Clearing this asks it again, and so does a new position. */
  readonly failed = signal(false);
  readonly #position: ReadonlySignal<View>;
  readonly #stops: (() => void)[] = [];
  #level = 1;

  constructor(
    private readonly session: Session,
    private readonly host: Host,
  ) {
    this.#position = host.position ?? session.view;
    this.#stops.push(
      effect(() => {
        void [this.#position.value, this.color.value];
        this.failed.value = false;
      }),
    );
    this.whenever(
      () => this.toMove.value && host.allows() && this.#position.value,
      (abort) => this.#move(abort),
    );
  }

  /** A level between two whole ones plays each move at one of them, the nearer more often. */
  seat(color: Color | undefined, level: number): void {
    this.#level = level;
    this.color.value = color;
  }

  /** Gives it a duty, which it starts afresh whenever `cause` takes a new, truthy value. */
  whenever(cause: () => unknown, work: (signal: AbortSignal) => Promise<void>): void {
    const due = computed(() => !this.failed.value && cause());
    const fail = (): void => {
      this.failed.value = true;
    };
    this.#stops.push(
      effect(() => (due.value ? untracked(() => withEngine(work, fail)) : undefined)),
    );
  }

  stop(): void {
    for (const stop of this.#stops) stop();
  }

  async #move(abort: AbortSignal): Promise<void> {
    const game = gameData(this.session, this.#position.peek().node);
    const think: Think = async ({ timeMs, pauseMs, onStart }) => {
      let began: number | undefined;
      const onUpdate = (): void => {
        if (began === undefined) onStart?.();
        began ??= performance.now();
      };
      const [move] = await Promise.all([
        engine.play(game, { level: drawLevel(this.#level), timeMs, onUpdate, signal: abort }),
        pause(pauseMs, abort),
      ]);
      abort.throwIfAborted();
      const searched = began === undefined ? 0 : performance.now() - began;
      return { move, thoughtMs: Math.max(searched, pauseMs) };
    };
    if (this.host.takeTurn) await this.host.takeTurn(think, abort);
    else playLine(this.session, [(await think({ pauseMs: REPLY_MS })).move]);
  }
}
