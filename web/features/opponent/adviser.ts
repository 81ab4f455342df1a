import { batch, signal } from "@preact/signals";
import { engine, withEngine } from "../../core/engine/shared.ts";
import { gameData } from "../../core/game/lines.ts";
import type { Picker } from "../../core/game/picker.ts";
import type { Hint } from "./hint.ts";

/** Gives hints in a game: first the tile, then the move. */
export class Adviser {
  readonly hint = signal<Hint | undefined>(undefined);
  readonly state = signal<"idle" | "looking" | "failed">("idle");
  private cancel = (): void => {};

  constructor(readonly picker: Picker) {}

  /** Forgets the hint whenever the position changes, until the returned function is called. */
  start(): () => void {
    const stop = this.picker.session.view.subscribe(() => {
      this.cancel();
      this.hint.value = undefined;
      this.state.value = "idle";
    });
    return () => {
      stop();
      this.cancel();
    };
  }

  ask(): void {
    const { session, open } = this.picker;
    if (!open.peek() || this.state.peek() === "looking") return;
    const known = this.hint.peek();
    if (known) {
      this.show({ ...known, shows: "move" });
      return;
    }
    this.state.value = "looking";
    this.cancel = withEngine(
      async (signal) => {
        const [move] = (await engine.hint(gameData(session), { signal })).moves;
        signal.throwIfAborted();
        this.state.value = "idle";
        if (move) this.show({ view: session.view.peek(), move, shows: "tile" });
      },
      () => {
        this.state.value = "failed";
      },
    );
  }

  private show(hint: Hint): void {
    batch(() => {
      this.hint.value = hint;
      this.picker.select(hint.move.piece);
    });
  }
}
