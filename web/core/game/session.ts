import { batch, type Signal, signal } from "@preact/signals";
import type { Motion } from "../../board/index.ts";
import { GameHandle } from "../../generated/game.js";
import { opponent } from "./lookup.ts";
import {
  type Attempt,
  type Color,
  caught,
  type Ending,
  type Entry,
  type LinkError,
  type Mark,
  type Path,
  type Piece,
  type Refusal,
  type Result,
  type Rules,
  type Step,
  type View,
} from "./types.ts";

export { presets } from "../../generated/game.js";

/** The start position's node. */
export const ROOT = 0;

/** A game tree and a cursor in it. `loadRules` must have finished before one is made. */
export class Session {
  /** The position at the cursor. */
  readonly view: Signal<View>;
  /** Counts changes to the record. Moving the cursor is not one. */
  readonly edits = signal(0);
  /** Counts changes to comments and signs. */
  readonly commentEdits = signal(0);
  /** How the latest view came from the one before it, if by one move. */
  motion: Motion | undefined;

  /** Other modules of `game/` add their own calls on the handle. */
  constructor(readonly handle: GameHandle) {
    this.view = signal(handle.view());
  }

  static start(rules: Rules): Session {
    return new Session(GameHandle.start(rules));
  }

  static fromLink(payload: string): Result<Session, LinkError> {
    return caught(() => new Session(GameHandle.fromLink(payload)));
  }

  /** The path of a move from the cursor, or the rule that refuses it. */
  judge({ piece, to }: Attempt): Result<Path, Refusal> {
    return caught(() => this.handle.judge(piece, to));
  }

  whyImmobile(piece: Piece): Refusal | undefined {
    return this.handle.whyImmobile(piece);
  }

  /** Plays a move at the cursor, and then any forced pass. Returns the refusal, if there is one. */
  play({ piece, to }: Attempt): Refusal | undefined {
    const played = caught<void, Refusal>(() => this.edit(() => this.handle.play(piece, to)));
    return played.ok ? undefined : played.error;
  }

  /** Whether the record could still be read with one more move in it. */
  hasRoom(): boolean {
    return this.handle.hasRoom();
  }

  /** For a position that was opened, not played into. */
  passIfForced(): void {
    if (this.view.peek().mustPass) this.edit(() => this.handle.passWhileForced());
  }

  goTo(node: number | undefined): void {
    if (node === undefined || node === this.view.peek().node) return;
    this.handle.goTo(node);
    this.refresh();
  }

  /** Deletes a move and all that follows it. The cursor steps back if it was among them. */
  remove(node: number): void {
    this.edit(() => this.handle.remove(node));
  }

  promote(node: number): void {
    this.edit(() => this.handle.promote(node));
  }

  setComment(node: number, comment: string): void {
    this.edit(() => this.handle.setComment(node, comment));
    this.commentEdits.value++;
  }

  /** Such as `?!`. An empty one removes it. */
  setSign(node: number, sign: string): void {
    this.edit(() => this.handle.setSign(node, sign));
    this.commentEdits.value++;
  }

  setMarks(node: number, marks: Mark[]): void {
    this.edit(() => this.handle.setMarks(node, marks));
  }

  /** Sets or clears an ending that the board does not show, such as a resignation. */
  setEnding(ending: Ending | undefined): void {
    this.edit(() => this.handle.setEnding(ending));
  }

  tag(key: string): string | undefined {
    return this.handle.tag(key);
  }

  setTag(key: string, value: string): void {
    this.edit(() => this.handle.setTag(key, value));
  }

  playerName(color: Color): string {
    return this.tag(nameTag(color)) ?? "";
  }

  setPlayerName(color: Color, name: string): void {
    this.setTag(nameTag(color), name.trim());
  }

  /** Who moves first. */
  startingColor(): Color {
    const { turn, ply } = this.view.peek();
    return ply % 2 === 0 ? turn : opponent(turn);
  }

  /** Every node in reading order, with `OPEN` and `CLOSE` round each variation. */
  order(): Step[] {
    return this.handle.order();
  }

  entry(node: number, notation: string): Entry | undefined {
    return this.handle.entry(node, notation);
  }

  /** The whole record, without loss. */
  pgn(): string {
    return this.handle.pgn();
  }

  /** The whole record and the cursor, for a URL's fragment. */
  link(): string {
    return this.handle.link();
  }

  /** Whether it can still be used, which it cannot after a trap in the wasm. */
  get answers(): boolean {
    try {
      this.handle.goTo(this.view.peek().node);
      return true;
    } catch {
      return false;
    }
  }

  dispose(): void {
    this.handle.free();
  }

  /** Shows a change that has been made through the handle. */
  publishEdit(): void {
    batch(() => {
      this.refresh();
      this.edits.value++;
    });
  }

  private edit(change: () => void): void {
    change();
    this.publishEdit();
  }

  private refresh(): void {
    const next = this.handle.view();
    this.motion = motionBetween(this.view.peek(), next);
    this.view.value = next;
  }
}

/** The brackets in `Session.order`. */
export const OPEN = "open";
export const CLOSE = "close";

function nameTag(color: Color): string {
  return color === "white" ? "White" : "Black";
}

function motionBetween(before: View, after: View): Motion | undefined {
  if (after.last?.parent === before.node) return after.last;
  if (before.last?.parent === after.node) return { ...before.last, reverse: true };
  return undefined;
}
