import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { opponent } from "../core/game/lookup.ts";
import { findNamed, piecesNamed } from "../core/game/names.ts";
import type { Notice } from "../core/game/notice.ts";
import { Picker, type Policy } from "../core/game/picker.ts";
import type { Session } from "../core/game/session.ts";
import { takeBack } from "../core/game/take-back.ts";
import type { Attempt, Color, Played, Tile, View } from "../core/game/types.ts";
import { type Locale, translator } from "../core/i18n/text.ts";
import { BadOption, type Opened } from "../core/public/source.ts";
import { checkMove, describeRefusal, lastMove, nodesByPly } from "../core/public/terms.ts";
import type { MoveInput, PlayResult } from "../core/public/types.ts";
import { Opponent } from "../features/opponent/opponent.ts";
import { type Phase, PuzzleAttempt } from "../features/puzzle/attempt.ts";
import { notYet } from "./drawings.ts";
import { checkGoal, type Goal, readGoal } from "./goal.ts";
import { isPlayable, type Options } from "./options.ts";
import { badAttribute, embedText } from "./text.ts";
import type { HiveBoardDetails, MoveDetail } from "./types.ts";

/** What an activity needs of its element. */
export interface Outlet {
  /** Whether any of the board is on the screen. */
  readonly visible: ReadonlySignal<boolean>;
  emit<Type extends keyof HiveBoardDetails>(type: Type, detail: HiveBoardDetails[Type]): void;
  locale(): Locale;
  /** Tells the host of a mistake that leaves the board in place. */
  warn(cause: BadOption): void;
}

/** How a puzzle stands. A goal of one move is "missed" until that move is taken back. */
export type Progress = Phase | "missed";

/** The game on one board, and what the reader may do with it. */
export class Activity {
  readonly session: Session;
  readonly notation: string;
  readonly picker: Picker;
  /** Whether the reader makes moves, and does not only look. */
  readonly playable: boolean;
  readonly goal?: Goal;
  /** The judge of a `win` goal. */
  readonly attempt?: PuzzleAttempt;
  readonly opponent: Opponent;
  readonly progress = computed(() => this.#judge());
  /** Whether the goal has been proved to be out of reach. */
  readonly unreachable = signal(false);
  /** The tiles at the end of the `moves` attribute. */
  readonly finalTiles: Tile[];
  readonly #stopChecking?: () => void;
  readonly #start = signal<View | undefined>(undefined);
  readonly #selected?: string;
  #ply?: Options["ply"];
  /** The node at which the host's script has just played. */
  #scripted?: number;

  /** Throws a `BadOption`. */
  constructor(
    { session, notation }: Opened,
    options: Options,
    private readonly outlet: Outlet,
  ) {
    this.session = session;
    this.notation = notation;
    this.playable = isPlayable(options);
    session.goTo(nodesByPly(session).at(-1));
    this.finalTiles = session.view.peek().tiles;
    this.#seek(options.ply);
    this.#selected = this.#pieceNamed(options.select);
    if (options.mode === "puzzle") this.goal = readGoal(options.goal, session);
    const refused: Policy["refused"] = (refusal, attempt) =>
      outlet.emit("hive-refusal", describeRefusal(session, refusal, attempt, outlet.locale()));
    if (this.goal?.kind === "win") {
      this.attempt = new PuzzleAttempt(session, this.goal.moves, { refused });
    }
    this.opponent = new Opponent(session, { allows: () => outlet.visible.value });
    const locked = (): boolean =>
      !this.playable || this.progress.value !== "start" || this.opponent.toMove.value;
    const waiting = (): Color | undefined =>
      this.opponent.toMove.value ? opponent(session.view.value.turn) : undefined;
    this.picker = this.attempt?.picker ?? new Picker(session, { locked, waiting, refused });
    this.#preselect();
    // The shipped puzzles are proved already.
    if (this.goal && !options.puzzle) {
      this.#stopChecking = checkGoal(this.goal, session, outlet.visible, (cause) => {
        this.unreachable.value = true;
        outlet.warn(cause);
      });
    }
  }

  /** The position that the attributes describe. */
  get start(): View {
    return this.#start.value ?? this.session.view.peek();
  }

  get atStart(): boolean {
    return this.session.view.value.node === this.start.node;
  }

  /** The piece of the `select` attribute, while the board is at its start. */
  get preselected(): string | undefined {
    return this.atStart ? this.#selected : undefined;
  }

  /** Why that piece cannot move, on a board whose own picker is locked. */
  get whyUnmoved(): Notice | undefined {
    const piece = this.playable ? undefined : this.preselected;
    if (!piece) return undefined;
    const scratch = new Picker(this.session);
    scratch.select(piece);
    return scratch.selected.peek() ? undefined : scratch.notice.peek();
  }

  /** Takes up the options that can change while a game goes on. Throws a `BadOption`. */
  follow({ ply, computer, level }: Options): void {
    if (ply !== this.#ply) this.#seek(ply);
    this.opponent.seat(this.playable && !this.goal ? computer : undefined, level);
  }

  /** Plays a move for the host's script. */
  play(move: MoveInput): PlayResult {
    const { session, picker, notation } = this;
    const locale = this.outlet.locale();
    const { node, ending } = session.view.peek();
    if (!picker.open.peek() && !ending) return locked(locale);
    const checked = checkMove(session, move, notation, locale);
    if (!checked.ok) return { ok: false, refusal: checked.error };
    this.#scripted = node;
    const played = picker.attempt(checked.value) && lastMove(session, notation);
    return played ? { ok: true, move: played } : locked(locale);
  }

  /** Tries a move by the reader's two taps, so that a refusal is shown. */
  demonstrate(move: Attempt): void {
    this.#scripted = this.session.view.peek().node;
    this.picker.select(move.piece);
    const played = this.picker.selected.peek() && this.picker.attempt(move);
    if (!played) this.#scripted = undefined;
  }

  /** Who made the move that has just been played. Ask once. */
  moverOf({ color, parent }: Played): MoveDetail["by"] {
    const scripted = this.#scripted === parent;
    this.#scripted = undefined;
    if (this.#isComputer(color) || this.progress.peek() === "showing") return "computer";
    return scripted ? "script" : "reader";
  }

  get canUndo(): boolean {
    const { ply, parent } = this.session.view.value;
    if (!this.playable) return parent !== undefined;
    return ply > this.start.ply + Number(this.#isComputer(this.start.turn));
  }

  /** Against the computer, the reply goes too. A puzzle starts again. */
  undo(): void {
    if (!this.canUndo) return;
    if (!this.playable) this.session.goTo(this.session.view.peek().parent);
    else if (this.goal) this.reset();
    else batch(() => this.#takeBack());
  }

  reset(): void {
    batch(() => {
      this.attempt?.retry();
      this.session.goTo(this.start.node);
      if (this.playable) this.#forgetWhatFollows();
      this.#preselect();
    });
  }

  /** Ends whatever is under way. Nothing touches the session afterwards. */
  stop(): void {
    this.#stopChecking?.();
    this.attempt?.stop();
    this.opponent.stop();
  }

  #isComputer(color: Color): boolean {
    return this.goal ? color !== this.start.turn : color === this.opponent.color.value;
  }

  #judge(): Progress {
    const { goal, attempt } = this;
    if (attempt) return attempt.phase.value;
    const { last } = this.session.view.value;
    if (!goal || goal.kind === "win" || !last || this.atStart) return "start";
    return goal.reached(last) ? "solved" : "missed";
  }

  #takeBack(): void {
    const computer = this.opponent.color.peek();
    takeBack(this.session, computer ? opponent(computer) : "anyone", this.start.ply);
    this.#preselect();
  }

  /** Picks up the piece of the `select` attribute, or shows why it cannot move. */
  #preselect(): void {
    const { picker, preselected } = this;
    picker.cancel();
    if (!preselected || !this.playable) return;
    // Nobody has been refused anything, so the host must not hear of a refusal.
    const scratch = new Picker(this.session);
    scratch.select(preselected);
    const notice = scratch.notice.peek();
    if (scratch.selected.peek()) picker.select(preselected);
    else if (notice) picker.say({ ...notice, tone: "info" });
  }

  #seek(ply: Options["ply"]): void {
    const { session } = this;
    const line = nodesByPly(session);
    const count = line.length - 1;
    if (ply !== "end" && ply > count) {
      throw badAttribute("ply", (t) => t("embed.fault.ply", { count }));
    }
    session.goTo(line[ply === "end" ? count : ply]);
    if (this.playable) {
      session.setEnding(undefined);
      this.#forgetWhatFollows();
      session.passIfForced();
    }
    this.#ply = ply;
    this.#start.value = session.view.peek();
  }

  #forgetWhatFollows(): void {
    const { view } = this.session;
    for (let { next } = view.peek(); next !== undefined; { next } = view.peek()) {
      this.session.remove(next);
    }
  }

  #pieceNamed(name: string): string | undefined {
    if (!name) return undefined;
    if (piecesNamed(name).length === 0) throw BadOption.expected("select", name, ["wQ", "bA2"]);
    const { tiles, hands } = this.start;
    const inHand = hands.filter(({ count }) => count > 0);
    const piece = findNamed(name, [...tiles, ...inHand])?.piece;
    if (piece) return piece;
    if (findNamed(name, this.finalTiles)) return void this.outlet.warn(notYet("select", name));
    throw badAttribute("select", (t) => t("embed.fault.noPiece", { piece: name }));
  }
}

export function locked(locale: Locale): PlayResult {
  const message = translator(embedText, locale)("embed.locked");
  return { ok: false, refusal: { rule: "locked", message } };
}
