import { batch, computed, signal } from "@preact/signals";
import type { Scene } from "../../board/index.ts";
import type { EngineMove } from "../../core/engine/index.ts";
import { pause } from "../../core/engine/pause.ts";
import { engine, withEngine } from "../../core/engine/shared.ts";
import { gameData, lineTo, playLine } from "../../core/game/lines.ts";
import { Picker, type Policy } from "../../core/game/picker.ts";
import type { Session } from "../../core/game/session.ts";
import { winningMove } from "../../core/game/siege.ts";
import type { Attempt, Color } from "../../core/game/types.ts";
import { drawHint, type Hint } from "../opponent/hint.ts";
import { isSameMove, type OneMove } from "./one-move.ts";

/** How long a move stays in sight before it is answered, and before it is taken back. */
const REPLY_MS = 600;
const TAKE_BACK_MS = 1400;

/** The solver may move in the first four. */
export type Phase =
  | "start"
  /** The last move was right, and has been answered. */
  | "right"
  /** The last move was wrong, and has been taken back. */
  | "wrong"
  /** The engine could not be loaded. The move that needed it has been taken back. */
  | "unavailable"
  /** A hint or the solution was asked for, and the position has no win in time. */
  | "unsolvable"
  | "checking"
  /** A wrong move and its refutation are on the board. */
  | "refuting"
  /** The solution is being played. */
  | "showing"
  | "shown"
  | "solved";

const OPEN_PHASES: Phase[] = ["start", "right", "wrong", "unavailable"];

/**
 * One attempt at "win in N", or at finding one move, from the end of a session's line. The engine
 * is loaded only for a move that is not the last. The session is the caller's to dispose of, after `stop`.
 */
export class PuzzleAttempt {
  readonly picker: Picker;
  readonly solver: Color;
  readonly phase = signal<Phase>("start");
  /** How many moves the solver still has. */
  readonly left = signal(0);
  /** Wrong moves and help. `retry` does not forget them. */
  readonly mistakes = signal(0);
  readonly help = signal<"none" | "hint" | "solution">("none");
  private readonly given = signal<Hint | undefined>(undefined);
  readonly hinted = computed(() => {
    const hint = this.given.value;
    return hint?.view === this.session.view.value ? hint : undefined;
  });
  /** Whether the solver is to move. */
  readonly open = computed(() => OPEN_PHASES.includes(this.phase.value));
  private readonly start: number;
  /** The latest position in which the solver was to move and on course. */
  private reached: number;
  private cancel = (): void => {};

  /** `moves` is from 1 to 4. */
  constructor(
    readonly session: Session,
    readonly moves: number,
    policy: Pick<Policy, "confirm" | "refused"> = {},
    private readonly oneMove?: OneMove,
  ) {
    const { node, turn } = session.view.peek();
    this.start = this.reached = node;
    this.solver = turn;
    this.left.value = moves;
    this.picker = new Picker(session, {
      ...policy,
      locked: () => !this.open.value || session.view.value.node !== this.reached,
      play: (move) => this.run((signal) => this.answer(move, signal)),
    });
  }

  /** For `Table`: draws the hint. */
  readonly decorate = (scene: Scene): Scene => drawHint(scene, this.hinted.value);

  /** Shows the tile to move, and when asked again the move. */
  hint(): void {
    if (!this.open.peek()) return;
    this.session.goTo(this.reached);
    this.run(async (signal) => {
      const known = this.hinted.peek();
      const move = known?.move ?? (await this.findWin(signal));
      signal.throwIfAborted();
      if (!move) return this.enter("unsolvable");
      batch(() => {
        if (this.help.peek() === "none") this.help.value = "hint";
        if (this.phase.peek() === "unavailable") this.enter("start");
        this.given.value = { view: this.session.view.peek(), move, shows: known ? "move" : "tile" };
        this.picker.select(move.piece);
      });
    });
  }

  /** Plays the rest of a shortest win, against the longest defence. */
  showSolution(): void {
    if (["showing", "shown", "solved"].includes(this.phase.peek())) return;
    this.run(async (signal) => {
      this.backTo(this.reached, "showing");
      while (!this.isOver) {
        const move = await this.findWin(signal);
        signal.throwIfAborted();
        if (!move) return this.enter("unsolvable");
        this.help.value = "solution";
        const right = await this.advance(move, signal);
        signal.throwIfAborted();
        if (!right) return this.backTo(this.reached, "unsolvable");
        if (!this.isOver) await pause(REPLY_MS, signal);
        this.session.goTo(this.reached);
      }
      this.enter("shown");
    });
  }

  /** Goes back to the puzzle's position. */
  retry(): void {
    this.cancel();
    batch(() => {
      this.left.value = this.moves;
      this.backTo(this.start, "start");
    });
  }

  /** Cancels whatever is under way. Nothing touches the session afterwards. */
  stop(): void {
    this.cancel();
  }

  private get isOver(): boolean {
    return this.oneMove ? this.reached !== this.start : !!this.session.view.peek().ending;
  }

  private run(work: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    this.cancel = withEngine(work, () => this.backTo(this.reached, "unavailable"));
  }

  private enter(phase: Phase): void {
    this.phase.value = phase;
  }

  private async answer(move: Attempt, signal: AbortSignal): Promise<void> {
    this.enter("checking");
    const right = await this.advance(move, signal);
    signal.throwIfAborted();
    if (right) return this.enter(this.isOver ? "solved" : "right");
    await pause(TAKE_BACK_MS, signal);
    this.backTo(this.reached, "wrong");
  }

  /** Plays a move and its reply, and returns whether the win is still on course. */
  private async advance(first: Attempt, signal: AbortSignal): Promise<boolean> {
    const { session } = this;
    let left = this.left.peek();
    let before = this.reached;
    let move: Attempt | null = first;
    session.play(first);
    if (this.oneMove) return this.advanceOnce(this.oneMove, first, signal);
    while (session.view.peek().ending?.winner !== this.solver) {
      if (left === 1 || session.view.peek().ending) return this.refute(undefined);
      const { node } = session.view.peek();
      const game = gameData(session, before);
      const shown = pause(REPLY_MS, signal);
      const asked = engine.checkPuzzleMove(game, move, left, { signal });
      const [answer] = await Promise.all([asked, shown]);
      signal.throwIfAborted();
      session.goTo(node);
      if (answer.result === "wrong") return this.refute(answer.reply);
      if (answer.result === "correct") playLine(session, [answer.reply]);
      const { turn, ending, parent } = session.view.peek();
      if (turn === this.solver || ending || parent === undefined) break;
      // The reply left the solver no move, and the pass is judged as any move is.
      [before, move, left] = [parent, null, left - 1];
    }
    this.reached = session.view.peek().node;
    this.left.value = left - 1;
    return true;
  }

  private async advanceOnce(goal: OneMove, move: Attempt, signal: AbortSignal): Promise<boolean> {
    const { node } = this.session.view.peek();
    if (!isSameMove(move, goal.answer)) {
      const asked = goal.check(gameData(this.session, this.start), move, signal);
      const [{ right, reply }] = await Promise.all([asked, pause(REPLY_MS, signal)]);
      signal.throwIfAborted();
      this.session.goTo(node);
      if (!right) return this.refute(reply);
    }
    this.reached = node;
    return true;
  }

  private refute(reply: EngineMove | undefined): false {
    batch(() => {
      this.mistakes.value++;
      this.enter("refuting");
      if (reply) this.session.play(reply);
    });
    return false;
  }

  private async findWin(signal: AbortSignal): Promise<Attempt | undefined> {
    const left = this.left.peek();
    if (this.oneMove) return this.oneMove.answer;
    if (left === 1) return winningMove(this.session);
    const game = gameData(this.session, this.reached);
    const solution = await engine.solve(game, left, { signal });
    return solution?.first ?? undefined;
  }

  /** Deletes what was played after a node. */
  private backTo(node: number, phase: Phase): void {
    const { session } = this;
    batch(() => {
      const line = lineTo(session, session.view.peek().lineEnd);
      const after = line[line.indexOf(node) + 1];
      this.reached = node;
      if (after !== undefined) session.remove(after);
      session.goTo(node);
      this.enter(phase);
    });
  }
}
