import { computed, effect, signal, untracked } from "@preact/signals";
import type { Analysis } from "../../core/engine/index.ts";
import { pause } from "../../core/engine/pause.ts";
import { engine, withEngine } from "../../core/engine/shared.ts";
import { gameData } from "../../core/game/lines.ts";
import type { Session } from "../../core/game/session.ts";
import type { View } from "../../core/game/types.ts";

/** Someone who steps quickly through a game starts no search. */
const SETTLE_MS = 120;

/** The longest that a timer can wait, which is 24 days. */
const UNLIMITED_MS = 2 ** 31 - 1;

export const LINE_COUNTS = ["1", "2", "3", "4", "5"] as const;
export const lineCount = signal<(typeof LINE_COUNTS)[number]>("3");
/** Whether a search goes on for as long as the position is on the board. */
export const unlimited = signal(false);

/** Whether the board itself has ended the game. After a resignation there is still a best move. */
export function isDecided({ ending }: View): boolean {
  return ending?.how === "surround" || ending?.how === "repetition";
}

/** Keeps the best lines up to date with a session's cursor. */
export class Analyser {
  readonly failed = signal(false);
  /** The position, which a comment or a mark does not change. */
  private readonly subject = computed(() => {
    const view = this.session.view.value;
    return isDecided(view) ? undefined : JSON.stringify(gameData(this.session, view.node));
  });
  private readonly found = signal<{ subject: string; analysis: Analysis } | undefined>(undefined);
  /** What is known of the position at the cursor. */
  readonly analysis = computed(() => {
    const found = this.found.value;
    return found && found.subject === this.subject.value ? found.analysis : undefined;
  });
  private readonly retries = signal(0);

  constructor(private readonly session: Session) {}

  /** Analyses until the returned function is called. */
  start(): () => void {
    return effect(() => {
      void [this.retries.value, lineCount.value, unlimited.value];
      const subject = this.subject.value;
      this.failed.value = false;
      if (!subject) return undefined;
      return untracked(() =>
        withEngine(
          (signal) => this.search(subject, signal),
          () => {
            this.failed.value = true;
          },
        ),
      );
    });
  }

  retry(): void {
    this.retries.value++;
  }

  private async search(subject: string, signal: AbortSignal): Promise<void> {
    const game = gameData(this.session);
    const onUpdate = (analysis: Analysis): void => {
      this.found.value = { subject, analysis };
    };
    await pause(SETTLE_MS, signal);
    const effort = {
      lines: Number(lineCount.peek()),
      timeMs: unlimited.peek() ? UNLIMITED_MS : undefined,
    };
    onUpdate(await engine.analyse(game, { ...effort, signal, onUpdate }));
  }
}
