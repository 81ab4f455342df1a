import { batch, computed, signal } from "@preact/signals";
import { sameCell } from "../../board/geometry.ts";
import type { Gesture, Mark, Scene } from "../../board/index.ts";
import { faceOf, stackAt, tileOf } from "./lookup.ts";
import { eventNotice, type Notice, refusalNotice, throwNotice } from "./notice.ts";
import type { Session } from "./session.ts";
import type { Attempt, Cell, Color, Piece, Refusal, View } from "./types.ts";

/** What the owner of a board decides. The functions may read signals. */
export interface Policy {
  /** Why no move may be made now. The board then shows no destinations. `true` says nothing. */
  locked?: () => Notice | boolean | undefined;
  /** Who may pick up a tile while the board is locked, to have it ready for their turn. */
  waiting?: () => Color | undefined;
  /** Whether each move waits for a second tap. */
  confirm?: () => boolean;
  /** Is handed each legal move. By default the session plays it. */
  play?: (move: Attempt) => void;
  /** Whether the players have a way to agree a draw. */
  offersDraws?: boolean;
  /** Hears each refusal. */
  refused?: (refusal: Refusal, attempt: Partial<Attempt>) => void;
}

/** A choice in progress. It belongs to one view, and lapses when the view changes. */
interface Choice {
  view: View;
  selected?: Piece;
  /** A tile picked up before its player's turn. It outlasts the reply. */
  ready?: Piece;
  /** A legal move that waits to be confirmed. */
  pending?: Attempt;
  /** A move that is only shown, such as the one being typed. */
  preview?: Attempt;
  notice?: Notice;
}

/** Turns taps and drags into moves or explained refusals, and says what the board should show. */
export class Picker {
  private readonly stored = signal<Choice | undefined>(undefined);
  private readonly choice = computed((): Choice => {
    const view = this.session.view.value;
    const stored = this.stored.value;
    if (stored?.view === view) return stored;
    const ready = stored && view.ply === stored.view.ply + 1 ? stored.ready : undefined;
    const refusal = ready && view.moves.length > 0 && this.session.whyImmobile(ready);
    if (refusal) return { view, notice: refusalNotice(view, refusal, { piece: ready }) };
    return { view, selected: ready, notice: eventNotice(view, this.policy.offersDraws) };
  });

  readonly open = computed(
    () => this.session.view.value.moves.length > 0 && !this.policy.locked?.(),
  );
  /** Who may pick up a tile, though the board is locked. */
  readonly waiting = computed(() => (this.open.value ? undefined : this.policy.waiting?.()));
  readonly selected = computed(() => {
    const { selected, ready } = this.choice.value;
    if (this.open.value) return selected;
    return this.waiting.value && ready;
  });
  readonly pending = computed(() => (this.open.value ? this.choice.value.pending : undefined));
  readonly notice = computed(() => this.choice.value.notice);
  /** The legal moves, or none while the board is locked. */
  readonly moves = computed(() => (this.open.value ? this.session.view.value.moves : []));
  readonly scene = computed(() => this.draw());

  constructor(
    readonly session: Session,
    private readonly policy: Policy = {},
  ) {}

  handle(gesture: Gesture): void {
    if (gesture.type === "tap") this.tap(gesture.cell, gesture.imprecise);
    else if (gesture.type === "dragStart") this.select(gesture.piece);
    else if (gesture.type === "drop") this.drop(gesture.piece, gesture.cell, gesture.imprecise);
    else if (gesture.type === "cancel") this.cancel();
  }

  /** Selects a piece, or lets go of it if it is selected. */
  toggle(piece: Piece): void {
    if (this.selected.peek() === piece) this.cancel();
    else this.select(piece);
  }

  /** Selects a piece, or says why it cannot move. */
  select(piece: Piece): void {
    if (this.waiting.peek() && faceOf(this.view, piece)?.color === this.waiting.peek()) {
      this.choose({ ready: piece });
      return;
    }
    if (this.turnedAway()) return;
    const throws = throwNotice(this.view, piece);
    const refusal = throws ? undefined : this.session.whyImmobile(piece);
    if (refusal) this.refuse(refusal, { piece });
    else this.choose({ selected: piece, notice: throws });
  }

  /** Plays a move at once, or says why not. Returns whether it was legal. */
  attempt(move: Attempt): boolean {
    if (!this.allows(move)) return false;
    batch(() => {
      this.cancel();
      if (this.policy.play) this.policy.play(move);
      else this.session.play(move);
    });
    return true;
  }

  confirm(): void {
    const move = this.pending.peek();
    if (move) this.attempt(move);
  }

  preview(move: Attempt | undefined): void {
    this.choose({ ...this.choice.peek(), preview: move });
  }

  say(notice: Notice): void {
    this.choose({ notice });
  }

  refuse(refusal: Refusal, attempt: Partial<Attempt>, selected?: Piece): void {
    this.choose({ selected, notice: refusalNotice(this.view, refusal, attempt) });
    this.policy.refused?.(refusal, attempt);
  }

  cancel(): void {
    this.choose({});
  }

  private get view(): View {
    return this.session.view.peek();
  }

  private choose(choice: Omit<Choice, "view">): void {
    this.stored.value = { ...choice, view: this.view };
  }

  /** Whether the board is locked or the game over. If so, says why. */
  turnedAway(): boolean {
    if (this.open.peek()) return false;
    const reason = this.policy.locked?.();
    if (typeof reason === "object") this.say(reason);
    else if (this.view.ending) this.refuse({ rule: "gameOver" }, {});
    return true;
  }

  private allows(move: Attempt): boolean {
    if (this.turnedAway()) return false;
    const verdict = this.session.judge(move);
    if (!verdict.ok) {
      this.refuse(
        verdict.error,
        move,
        move.piece === this.selected.peek() ? move.piece : undefined,
      );
    }
    return verdict.ok;
  }

  private tap(cell: Cell, imprecise: boolean): void {
    const piece = this.selected.peek();
    const [top] = stackAt(this.view.tiles, cell);
    if (sameCell(this.pending.peek()?.to, cell)) this.confirm();
    else if (piece && this.open.peek() && (!top || this.aimsAt(piece, cell, top.piece)))
      this.aim(piece, cell, imprecise);
    else if (top) this.toggle(top.piece);
    else this.cancel();
  }

  /** Whether a tap on a stack means "go there" and not "select that". */
  private aimsAt(piece: Piece, cell: Cell, top: Piece): boolean {
    const { moves } = this.view;
    if (moves.some((move) => move.piece === piece && sameCell(move.to, cell))) return true;
    if (top === piece || moves.some((move) => move.piece === top || move.thrower === top)) {
      return false;
    }
    // Neither is possible, so explain the one that was more likely meant.
    const verdict = this.session.judge({ piece, to: cell });
    const enemy = tileOf(this.view, top)?.color !== this.view.turn;
    return enemy || (!verdict.ok && verdict.error.rule === "gate");
  }

  private drop(piece: Piece, cell: Cell | null, imprecise: boolean): void {
    if (!cell) this.cancel();
    else if (!sameCell(tileOf(this.view, piece)?.cell, cell)) this.aim(piece, cell, imprecise);
  }

  private aim(piece: Piece, cell: Cell, imprecise: boolean): void {
    // The first tile may go anywhere, so wherever it is put becomes the one listed cell.
    const first = this.view.tiles.length === 0 ? this.view.moves[0]?.to : undefined;
    const move = { piece, to: first ?? cell };
    if (!imprecise && !this.policy.confirm?.()) this.attempt(move);
    else if (this.allows(move)) this.choose({ selected: piece, pending: move });
  }

  private draw(): Scene {
    const { view, notice, preview } = this.choice.value;
    const moves = this.moves.value;
    const selected = this.selected.value;
    const drawn = view.marks.map(({ from, to, color }) => ({ from, to: to ?? from, color }));
    const rings = drawn.filter(({ from, to }) => sameCell(from, to));
    return {
      tiles: view.tiles,
      movable: [
        ...new Set(moves.flatMap(({ piece, thrower }) => (thrower ? [piece, thrower] : piece))),
      ],
      selected,
      targets: moves
        .filter((move) => move.piece === selected)
        .map(({ to, thrower }) => ({
          cell: to,
          kind: thrower ? "throw" : "move",
          thrower: tileOf(view, thrower)?.cell,
        })),
      lastMove: view.last?.path,
      stunned: view.ending ? undefined : view.stunned,
      ghost: this.ghost(this.pending.value ?? preview),
      marks: [
        ...view.surrounded.map((cell): Mark => ({ kind: "surrounded", cell })),
        ...rings.map(({ from, color }): Mark => ({ kind: color, cell: from })),
        ...(notice?.marks ?? []),
      ],
      arrows: drawn.filter((mark) => !rings.includes(mark)),
    };
  }

  private ghost(move: Attempt | undefined): Scene["ghost"] {
    const face = move && faceOf(this.view, move.piece);
    const verdict = move && this.session.judge(move);
    if (!move || !face || !verdict?.ok) return undefined;
    const { piece, color, bug, number } = face;
    return { tile: { piece, color, bug, number, cell: move.to }, path: verdict.value };
  }
}
