import { batch, computed, signal } from "@preact/signals";
import { openPosition, readArrangement } from "../../../core/game/open.ts";
import { rulesOf, writeLayout } from "../../../core/game/position.ts";
import type { Session } from "../../../core/game/session.ts";
import type { Arrangement, Layout, Mark, PositionError, View } from "../../../core/game/types.ts";
import { type Draft, readDraft } from "./draft.ts";
import type { EditorState } from "./state.ts";

const MOST_UNDOS = 100;

/** A position being set up, with its history. */
export class Editor {
  readonly state = signal({} as EditorState);
  private readonly draft = computed(() => this.state.value.draft);

  readonly arrangement = computed((): Arrangement => {
    const { position, bugs } = this.draft.value;
    const read = readArrangement(position, rulesOf(bugs));
    if (!read.ok) throw new Error(`A draft cannot be read: ${position}`);
    return read.value;
  });

  /** The game that would start here, if the tiles make a position. */
  readonly view = computed((): View | undefined => {
    const session = this.open(this.draft.value);
    session?.dispose();
    return session?.view.peek();
  });

  /** Why the text in the field is not on the board. */
  readonly misreading = computed((): PositionError | undefined => {
    const { typed, draft } = this.state.value;
    const read = typed === undefined ? undefined : readDraft(typed, draft);
    return read && !read.ok ? read.error : undefined;
  });

  /** What the text field started from. A run of typing is one step to undo. */
  private typingFrom: Draft | undefined;

  constructor(state: EditorState) {
    this.state.value = state;
  }

  /** A new game from the position, which the caller disposes of. */
  open({ position, bugs }: Draft = this.draft.peek()): Session | undefined {
    const opened = openPosition(position, rulesOf(bugs));
    return opened.ok ? opened.value : undefined;
  }

  /** Returns why not, if the tiles are more than a position's text can hold. */
  arrange(change: (now: Arrangement) => Layout): PositionError | undefined {
    const read = readDraft(writeLayout(change(this.arrangement.peek())), this.draft.peek());
    if (!read.ok) return read.error;
    this.replace(read.value);
    return undefined;
  }

  replace(draft: Draft): void {
    const { draft: before, past } = this.state.peek();
    this.typingFrom = undefined;
    const same = draft.position === before.position && draft.bugs === before.bugs;
    if (same && draft.marks === before.marks) this.update({});
    else this.update({ draft, past: [...past, before].slice(-MOST_UNDOS), future: [] });
  }

  setMarks(marks: Mark[]): void {
    this.replace({ ...this.draft.peek(), marks });
  }

  /** Follows the text field, whose text stays as typed. */
  type(typed: string): void {
    const { draft: before, past } = this.state.peek();
    const from = this.typingFrom;
    const read = readDraft(typed, from ?? before);
    batch(() => {
      if (read.ok && from) this.update({ draft: read.value });
      else if (read.ok) {
        this.replace(read.value);
        if (this.state.peek().past !== past) this.typingFrom = before;
      }
      this.update({ typed });
    });
  }

  /** Lets the field show our own spelling again, unless its text is still to be mended. */
  finishTyping(): void {
    this.typingFrom = undefined;
    if (!this.misreading.peek()) this.update({});
  }

  undo(): void {
    const { draft, past, future } = this.state.peek();
    const [before] = past.slice(-1);
    this.typingFrom = undefined;
    if (before) this.update({ draft: before, past: past.slice(0, -1), future: [draft, ...future] });
  }

  redo(): void {
    const { draft, past, future } = this.state.peek();
    const [next, ...later] = future;
    if (next) this.update({ draft: next, past: [...past, draft], future: later });
  }

  showGrid(grid: string): void {
    this.state.value = { ...this.state.peek(), grid };
  }

  private update(changes: Partial<EditorState>): void {
    this.state.value = { ...this.state.peek(), typed: undefined, ...changes };
  }
}
