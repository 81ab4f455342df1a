import { computed, signal } from "@preact/signals";
import { sameCell } from "../../../board/geometry.ts";
import type { Face } from "../../../board/index.ts";
import { stackAt } from "../../../core/game/lookup.ts";
import type { Arrangement, Cell, Layout, PositionError, Tile } from "../../../core/game/types.ts";
import { moving, placing, removing } from "./draft.ts";
import type { Editor } from "./editor.ts";

export type Held = { kind: "new"; face: Face } | { kind: "tile"; cell: Cell } | { kind: "eraser" };

/** What the latest tap, drag or key did, for a screen reader. */
export type Deed =
  | { did: "place" | "move" | "remove" | "pick"; face: Face; cell: Cell }
  | { did: "fail"; error: PositionError };

/** Turns taps, drags and keys into edits. */
export class Tool {
  private readonly stored = signal<{ held: Held; at: Arrangement } | undefined>(undefined);
  /** A tile on the table is let go when the position changes in any other way. */
  readonly held = computed((): Held | undefined => {
    const stored = this.stored.value;
    const stale = stored?.held.kind === "tile" && stored.at !== this.editor.arrangement.value;
    return stale ? undefined : stored?.held;
  });
  readonly deed = signal<Deed | undefined>(undefined);

  /** Whether taps and drags draw arrows and marks. Holding anything ends that. */
  readonly drawing = signal(false);

  constructor(readonly editor: Editor) {}

  hold(held: Held | undefined): void {
    if (held) this.drawing.value = false;
    this.deed.value = undefined;
    this.stored.value = held && { held, at: this.editor.arrangement.peek() };
  }

  tap(cell: Cell): void {
    const held = this.held.peek();
    const top = this.topOf(cell);
    if (held?.kind === "eraser") this.remove(cell);
    else if (held) this.putDown(cell);
    else if (top) {
      this.hold({ kind: "tile", cell });
      this.deed.value = { did: "pick", face: top, cell };
    }
  }

  /** Puts what is held on a cell, on top of whatever is there. */
  putDown(cell: Cell): void {
    const held = this.held.peek();
    this.hold(undefined);
    if (held?.kind === "new") this.place(held.face, cell);
    if (held?.kind !== "tile" || sameCell(held.cell, cell)) return;
    this.edit("move", this.topOf(held.cell), cell, (now) => moving(now, held.cell, cell));
  }

  place(face: Face, cell: Cell): void {
    this.edit("place", face, cell, (now) => placing(now, face, cell));
  }

  remove(cell: Cell): void {
    this.edit("remove", this.topOf(cell), cell, (now) => removing(now, cell));
  }

  topOf(cell: Cell): Tile | undefined {
    return stackAt(this.editor.arrangement.peek().tiles, cell)[0];
  }

  private edit(
    did: "place" | "move" | "remove",
    face: Face | undefined,
    cell: Cell,
    change: (now: Arrangement) => Layout,
  ): void {
    if (!face) return;
    // Undoing this edit must not put the tile back in the hand.
    if (this.stored.peek()?.held.kind !== "eraser") this.hold(undefined);
    const error = this.editor.arrange(change);
    this.deed.value = error ? { did: "fail", error } : { did, face, cell };
  }
}
