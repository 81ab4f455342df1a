/** A tree of variations as a repertoire: the page plays one side, and the user recalls the other. */
import { signal } from "@preact/signals";
import { keyAfter } from "../../../core/files/library.ts";
import { Branches } from "../../../core/game/branches.ts";
import { gameData, lineTo } from "../../../core/game/lines.ts";
import { Picker } from "../../../core/game/picker.ts";
import { ROOT, type Session } from "../../../core/game/session.ts";
import type { Attempt, Color } from "../../../core/game/types.ts";

const REPLY_MS = 450;

export type DrillState =
  /** The user is to move, and has made no try, a wrong one, or one whose lines are all done. */
  | "recall"
  | "wrong"
  | "another"
  | "reply"
  /** The line has ended, without a slip or with one. */
  | "clean"
  | "slipped"
  | "finished";

/** It moves the session's cursor, and never changes the record. The files module must have loaded. */
export class Drill {
  readonly picker: Picker;
  readonly state = signal<DrillState>("reply");
  readonly lines: number;
  /** The lines yet to be recalled without a slip, each as its nodes. */
  readonly left = signal<number[][]>([]);
  private readonly branches: Branches;
  private hasSlipped = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly session: Session,
    readonly side: Color,
  ) {
    const order = session.order();
    this.branches = new Branches(order);
    const nodes = order.filter((step) => typeof step === "number");
    const ends = nodes.filter((node) => this.branches.after(node).length === 0);
    // Variations are written before the line that they leave, which should come first.
    this.left.value = ends.reverse().map((end) => lineTo(session, end));
    this.lines = ends.length;
    this.picker = new Picker(session, {
      locked: () => !this.isAsking,
      play: (move) => this.answer(move),
    });
    this.nextLine();
  }

  get isAsking(): boolean {
    return ["recall", "wrong", "another"].includes(this.state.value);
  }

  nextLine(): void {
    this.hasSlipped = false;
    this.step(ROOT);
  }

  /** Shows the move, which counts as a slip. */
  reveal(): void {
    const [wanted] = this.wanted();
    if (wanted === undefined || !this.isAsking) return;
    this.hasSlipped = true;
    this.picker.cancel();
    this.picker.preview(this.moveOf(wanted));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** The next moves of the lines that are left. */
  private wanted(): number[] {
    const { node, ply } = this.session.view.peek();
    return this.left
      .peek()
      .flatMap((line) => ((line[ply - 1] ?? ROOT) === node && line[ply]) || []);
  }

  private moveOf(node: number): Attempt | undefined {
    return gameData(this.session, node).moves.at(-1) ?? undefined;
  }

  private answer(move: Attempt): void {
    const key = keyAfter(this.session, move);
    const isSame = (node: number): boolean => {
      const known = this.moveOf(node);
      return !!known && keyAfter(this.session, known) === key;
    };
    const right = this.branches.after(this.session.view.peek().node).filter(isSame);
    const next = this.wanted().find((node) => right.includes(node));
    if (next !== undefined) this.step(next);
    else {
      this.hasSlipped ||= right.length === 0;
      this.state.value = right.length > 0 ? "another" : "wrong";
    }
  }

  private step(node: number): void {
    this.stop();
    this.session.goTo(node);
    const { turn, mustPass } = this.session.view.peek();
    const [next] = this.wanted();
    if (next === undefined) this.endLine(node);
    else if (turn === this.side && !mustPass) this.state.value = "recall";
    else {
      this.state.value = "reply";
      this.timer = setTimeout(() => this.step(next), REPLY_MS);
    }
  }

  private endLine(end: number): void {
    const others = this.left.peek().filter((line) => line.at(-1) !== end);
    this.left.value = this.hasSlipped ? [...others, lineTo(this.session, end)] : others;
    if (this.hasSlipped) this.state.value = "slipped";
    else this.state.value = others.length > 0 ? "clean" : "finished";
  }
}
