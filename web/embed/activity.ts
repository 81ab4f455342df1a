import { batch, signal } from "@preact/signals";
import type { MoveInput, PlayResult } from "../api/types.ts";
import { Picker } from "../game/picker.ts";
import { checkMove, describeRefusal, lastMove, mainLine, stateOf } from "../game/public.ts";
import type { Session } from "../game/session.ts";
import { BadOption, type Opened } from "../game/source.ts";
import type { Attempt, Color, View } from "../game/types.ts";
import { type Locale, translator } from "../i18n/text.ts";
import { fits, isPieceName } from "./drawings.ts";
import { type Goal, readGoal } from "./goal.ts";
import type { Options } from "./options.ts";
import { badAttribute, embedText } from "./text.ts";
import type { HiveBoardDetails, MoveDetail } from "./types.ts";

/** What an activity needs of its element. */
export interface Outlet {
  emit<Type extends keyof HiveBoardDetails>(type: Type, detail: HiveBoardDetails[Type]): void;
  locale(): Locale;
}

export type Progress = "open" | "checking" | "solved" | "missed";

/** The game on one board, and what the reader may do with it. */
export class Activity {
  readonly session: Session;
  readonly notation: string;
  readonly picker: Picker;
  /** Whether the reader makes moves, and does not only look. */
  readonly playable: boolean;
  readonly goal?: Goal;
  readonly progress = signal<Progress>("open");
  /** The side that the computer plays. */
  readonly computer = signal<Color | undefined>(undefined);
  /** The position that the attributes describe. */
  start: View;
  readonly #selected?: string;
  #by: MoveDetail["by"] = "reader";

  /** Throws a `BadOption`. */
  constructor(
    { session, notation }: Opened,
    options: Options,
    private readonly outlet: Outlet,
  ) {
    this.session = session;
    this.notation = notation;
    this.playable = ["try", "puzzle", "play"].includes(options.mode);
    session.goTo(this.#nodeAt(options.ply));
    if (this.playable) {
      session.setEnding(undefined);
      this.#forgetWhatFollows();
      session.passIfForced();
    }
    this.start = session.view.peek();
    if (options.mode === "puzzle") this.goal = readGoal(options.goal, session);
    this.picker = new Picker(session, {
      locked: () => !this.playable || this.progress.value !== "open" || this.computersTurn,
      play: (move) => this.#answer(move),
      refused: (refusal, attempt) =>
        outlet.emit("hive-refusal", describeRefusal(session, refusal, attempt, outlet.locale())),
    });
    this.#selected = this.#pieceNamed(options.select);
  }

  get computersTurn(): boolean {
    const { turn, ending } = this.session.view.value;
    return turn === this.computer.value && !ending;
  }

  get atStart(): boolean {
    return this.session.view.value.node === this.start.node;
  }

  /** The piece of the `select` attribute, while the board is at its start. */
  get preselected(): string | undefined {
    return this.atStart ? this.#selected : undefined;
  }

  /** Makes another ply of the record the start, and shows it. Throws a `BadOption`. */
  seek(ply: Options["ply"]): void {
    this.session.goTo(this.#nodeAt(ply));
    this.start = this.session.view.peek();
  }

  /** Plays a move for the host's script. */
  play(move: MoveInput): PlayResult {
    const locale = this.outlet.locale();
    if (!this.picker.open.peek() && !this.session.view.peek().ending) return locked(locale);
    const checked = checkMove(this.session, move, this.notation, locale);
    if (!checked.ok) return { ok: false, refusal: checked.error };
    this.#by = "script";
    const played = this.#answer(checked.value);
    return played ? { ok: true, move: played } : locked(locale);
  }

  /** Plays a legal move, and tells the host. */
  commit(move: Attempt, by: MoveDetail["by"]): ReturnType<typeof lastMove> {
    const { session, outlet } = this;
    const color = session.view.peek().turn;
    session.play(move);
    const played = lastMove(session, this.notation);
    const state = stateOf(session);
    if (played) outlet.emit("hive-move", { ...played, color, by, state });
    if (state.ending) outlet.emit("hive-end", { ...state.ending, state });
    return played;
  }

  get canUndo(): boolean {
    const { ply, parent } = this.session.view.value;
    if (!this.playable) return parent !== undefined;
    return ply > this.start.ply + Number(this.start.turn === this.computer.value);
  }

  /** Against the computer, and in a puzzle, the reply goes too. */
  undo(): void {
    const { session } = this;
    if (!this.canUndo) return;
    if (!this.playable) {
      session.goTo(session.view.peek().parent);
      return;
    }
    const isReply = (color: Color): boolean =>
      this.goal ? color !== this.start.turn : color === this.computer.peek();
    batch(() => {
      for (
        let { last } = session.view.peek();
        last && !this.atStart;
        { last } = session.view.peek()
      ) {
        session.remove(last.node);
        if (!isReply(last.color)) break;
      }
      this.#resume();
    });
  }

  reset(): void {
    batch(() => {
      this.session.goTo(this.start.node);
      if (this.playable) this.#forgetWhatFollows();
      this.#resume();
    });
  }

  /** Picks up the piece of the `select` attribute, or shows why it cannot move. */
  preselect(): void {
    const piece = this.preselected;
    if (piece && this.playable) selectQuietly(this.picker, piece);
  }

  #resume(): void {
    this.progress.value = "open";
    this.picker.cancel();
    this.preselect();
  }

  #answer(move: Attempt): ReturnType<typeof lastMove> {
    const { session, goal } = this;
    const by = this.#by;
    this.#by = "reader";
    const played = this.commit(move, by);
    const { last } = session.view.peek();
    if (goal && last && !this.atStart) this.#settle(goal.reached(last) ? "solved" : "missed");
    return played;
  }

  #settle(progress: Progress): void {
    this.progress.value = progress;
    if (progress === "solved") this.outlet.emit("hive-solved", { state: stateOf(this.session) });
  }

  #forgetWhatFollows(): void {
    const { view } = this.session;
    for (let { next } = view.peek(); next !== undefined; { next } = view.peek()) {
      this.session.remove(next);
    }
  }

  #nodeAt(ply: Options["ply"]): number | undefined {
    const line = mainLine(this.session);
    const count = line.length - 1;
    if (ply === "end" || ply <= count) return line[ply === "end" ? count : ply];
    throw badAttribute("ply", (t) => t("embed.fault.ply", { count }));
  }

  #pieceNamed(name: string): string | undefined {
    if (!name) return undefined;
    if (!isPieceName(name)) throw BadOption.expected("select", name, ["wQ", "bA2"]);
    const { tiles, hands } = this.start;
    const inHand = hands.filter(({ count }) => count > 0);
    const piece = [...tiles, ...inHand].find((each) => fits(name, each.piece))?.piece;
    if (piece) return piece;
    throw badAttribute("select", (t) => t("embed.fault.noPiece", { piece: name }));
  }
}

/** Selects a piece or shows why it cannot move, though nobody has been refused anything. */
export function selectQuietly(picker: Picker, piece: string): void {
  const scratch = new Picker(picker.session);
  scratch.select(piece);
  const notice = scratch.notice.peek();
  if (scratch.selected.peek()) picker.select(piece);
  else if (notice) picker.say({ ...notice, tone: "info" });
}

export function locked(locale: Locale): PlayResult {
  const message = translator(embedText, locale)("embed.locked");
  return { ok: false, refusal: { rule: "locked", message } };
}
