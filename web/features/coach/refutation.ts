import { signal } from "@preact/signals";
import { lineTo, playLine } from "../../core/game/lines.ts";
import { copyOf } from "../../core/game/open.ts";
import { Picker } from "../../core/game/picker.ts";
import type { Session } from "../../core/game/session.ts";
import type { Note } from "./game-review.ts";

const STEP_MS = 1100;
/** The far end of a line is guesswork, unless it is a forced win. */
const MOST_PLIES = 5;

/** What a marked move leads to. It plays on a copy, so the record is not touched. */
export class Refutation {
  readonly picker: Picker;
  /** From the marked move on. */
  readonly nodes: number[];
  readonly step = signal(0);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The session's cursor is on the marked move. */
  constructor(
    session: Session,
    readonly note: Note,
  ) {
    const copy = copyOf(session);
    const { moves, evaluation } = note.played;
    const { node } = copy.view.peek();
    // The game's own next move must not continue the line.
    while (copy.view.peek().next !== undefined) copy.remove(copy.view.peek().next ?? node);
    copy.setEnding(undefined);
    playLine(copy, moves.slice(1, evaluation.forced ? undefined : 1 + MOST_PLIES));
    this.nodes = lineTo(copy, copy.view.peek().node).slice(note.ply - 1);
    this.picker = new Picker(copy, { locked: () => true });
    copy.goTo(node);
  }

  /** Shows a step, and with `onward` the rest in turn. */
  show(step: number, onward = false): void {
    this.stop();
    this.step.value = step;
    this.picker.session.goTo(this.nodes[step]);
    if (onward && step + 1 < this.nodes.length) {
      this.#timer = setTimeout(() => this.show(step + 1, true), step === 0 ? STEP_MS / 2 : STEP_MS);
    }
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
