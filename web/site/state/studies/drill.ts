/** A study as a repertoire: the page plays one side, and the user recalls the other. */
import { signal } from "@preact/signals";
import { loadFiles } from "../../../core/files/load.ts";
import { type DrillLine, newRepertoire, type Repertoire } from "../../../core/files/study.ts";
import { Picker } from "../../../core/game/picker.ts";
import { ROOT, Session } from "../../../core/game/session.ts";
import type { Attempt, Color } from "../../../core/game/types.ts";
import { pacer } from "../pace.ts";
import { afterTry, isDue, isLearnt, type Scheduled } from "../progress/schedule.ts";
import { drilledLines } from "../storage/progress.ts";

const REPLY_MS = 450;

export type DrillState =
  /** The user is to move, and has made no try, a wrong one, or one of another line. */
  | "recall"
  | "wrong"
  | "another"
  | "reply"
  /** The line has ended, without a slip or with one. */
  | "clean"
  | "slipped"
  | "finished"
  /** Nothing was due, or there is nothing to drill. */
  | "rested";

/** It plays on a board of its own, and changes no record. */
export class Drill {
  readonly state = signal<DrillState>("rested");
  /** A line with another start needs another. */
  readonly picker = signal<Picker | undefined>(undefined);
  /** The lines of this round that are yet to be recalled without a slip. */
  readonly left = signal<DrillLine[]>([]);
  /** What the study says of the last wrong try, or of the end of the line. */
  readonly comment = signal("");
  readonly lines: DrillLine[];
  /** How many lines this round has. */
  round = 0;
  /** The one on the board. */
  line: DrillLine | undefined;
  private hasSlipped = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  static async of(links: string[], side: Color): Promise<Drill> {
    await loadFiles();
    const [repertoire, pace] = [newRepertoire(side), pacer()];
    for (const link of links) {
      repertoire.add(link);
      await pace();
    }
    return new Drill(repertoire, side);
  }

  private constructor(
    private readonly repertoire: Repertoire,
    readonly side: Color,
  ) {
    this.lines = repertoire.lines();
  }

  get isAsking(): boolean {
    return ["recall", "wrong", "another"].includes(this.state.value);
  }

  /** The schedule of the line that comes back first, of those that have been met and not learnt. */
  get soonest(): Scheduled | undefined {
    const met = this.lines.flatMap((line) => drilledLines.get(this.idOf(line)) ?? []);
    return met.filter((each) => !isLearnt(each)).sort((a, b) => a.due - b.due)[0];
  }

  /** Starts a round of the lines that are new or due, or of all. */
  start(which: "due" | "all"): void {
    const isWanted = (line: DrillLine): boolean => {
      const entry = drilledLines.get(this.idOf(line));
      return which === "all" || !entry || isDue(entry);
    };
    this.left.value = this.lines.filter(isWanted);
    this.round = this.left.value.length;
    this.nextLine();
  }

  nextLine(): void {
    const [line] = this.left.peek();
    if (!line) return;
    const picker = line.start === this.line?.start ? this.picker.peek() : this.pickerAt(line.start);
    picker?.session.remove(ROOT);
    picker?.session.passIfForced();
    [this.picker.value, this.line, this.hasSlipped] = [picker, line, false];
    this.goOn();
  }

  /** Shows the move, which counts as a slip. */
  reveal(): void {
    if (!this.isAsking) return;
    this.slip();
    this.picker.peek()?.cancel();
    this.picker.peek()?.preview(this.wanted());
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private pickerAt(start: string): Picker | undefined {
    const opened = Session.fromLink(start);
    const policy = { locked: () => !this.isAsking, play: (move: Attempt) => this.answer(move) };
    return opened.ok ? new Picker(opened.value, policy) : undefined;
  }

  private idOf(line: DrillLine): string {
    return `${this.side}.${line.id}`;
  }

  /** The line's next move, as it is on this board, which may lie turned. */
  private wanted(): Attempt | undefined {
    const session = this.picker.peek()?.session;
    const next = session && this.line?.keys[session.view.peek().ply + 1];
    return session && next
      ? this.repertoire.moves(session.link()).find(({ key }) => key === next)
      : undefined;
  }

  private answer(move: Attempt): void {
    const [session, line] = [this.picker.peek()?.session, this.line];
    if (!session || !line) return;
    const { ply } = session.view.peek();
    const { key = "" } =
      this.repertoire
        .moves(session.link())
        .find(
          ({ piece, to }) => piece === move.piece && to.q === move.to.q && to.r === move.to.r,
        ) ?? {};
    const path = [...line.keys.slice(0, ply + 1), key];
    const takesIt = ({ start, keys }: DrillLine): boolean =>
      start === line.start && path.every((each, at) => keys[at] === each);
    const next = [line, ...this.left.peek()].find(takesIt);
    if (next) {
      this.line = next;
      session.play(move);
      this.goOn();
      return;
    }
    const isKnown = this.lines.some(({ keys }) =>
      keys.some((each, at) => each === path[ply] && keys[at + 1] === key),
    );
    if (!isKnown) this.slip();
    this.comment.value = isKnown ? "" : this.repertoire.comment(key);
    this.state.value = isKnown ? "another" : "wrong";
  }

  private goOn(): void {
    this.stop();
    const [session, move] = [this.picker.peek()?.session, this.wanted()];
    this.comment.value = "";
    if (!session || !move || session.view.peek().moves.length === 0) this.endLine();
    else if (session.view.peek().turn === this.side) this.state.value = "recall";
    else {
      this.state.value = "reply";
      this.timer = setTimeout(() => {
        session.play(move);
        this.goOn();
      }, REPLY_MS);
    }
  }

  /** It counts at once, so that leaving does not undo it. */
  private slip(): void {
    this.hasSlipped = true;
    this.reschedule();
  }

  private reschedule(): void {
    const id = this.line && this.idOf(this.line);
    const entry = (id && drilledLines.get(id)) || { streak: 0, due: 0 };
    if (id && isDue(entry)) drilledLines.put(id, afterTry(entry, !this.hasSlipped));
  }

  private endLine(): void {
    const { line, hasSlipped } = this;
    if (!line) return;
    this.reschedule();
    const others = this.left.peek().filter((each) => each !== line);
    this.left.value = hasSlipped ? [...others, line] : others;
    this.comment.value = this.repertoire.comment(line.keys.at(-1) ?? "");
    if (hasSlipped) this.state.value = "slipped";
    else this.state.value = others.length > 0 ? "clean" : "finished";
  }
}
