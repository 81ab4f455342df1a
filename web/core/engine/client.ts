// What the page asks of the engine.
import type {
  Analysis,
  EngineMove,
  GameData,
  JudgedGame,
  Judgement,
  Line,
  PuzzleAnswer,
  SearchLimits,
  Solution,
  Summary,
  TileMove,
} from "../../generated/engine.js";
import { EngineError, type TaskQueue } from "./queue.ts";

export interface Cancellable {
  /** Aborting stops the work and rejects with the signal's reason. No answer follows. */
  signal?: AbortSignal;
}

export interface PlayOptions extends Cancellable {
  /** From 1 to 8. */
  level: number;
  /** The same seed gives the same move below level 8. The default is random. */
  seed?: number;
  /** What level 8 takes, and the others' cap. */
  timeMs?: number;
  /** Called after each depth, and so never before the engine has been downloaded. */
  onUpdate?: () => void;
}

export interface Effort
  extends Cancellable,
    Partial<Pick<SearchLimits, "nodes" | "depth" | "timeMs">> {}

export interface AnalyseOptions extends Effort {
  /** The default is three. */
  lines?: number;
  /** Called after each depth. */
  onUpdate?: (analysis: Analysis) => void;
}

const PLAY_MS = 2000;
const HINT = { nodes: 300_000, timeMs: 1500 };
/** The engine sets the nodes. The time only guards against a stalled device. */
const JUDGE = { timeMs: 3000 };
const ANALYSE_MS = 8000;

/**
 * Requests run one at a time, in order, so abort an analysis before asking for a move. Each looks
 * at the game's last position, and fails with an `EngineError` or an abort.
 */
export class EngineClient {
  readonly #queue: TaskQueue;

  constructor(queue: TaskQueue) {
    this.#queue = queue;
  }

  /** The computer's move; `null` is a pass. */
  async play(game: GameData, options: PlayOptions): Promise<EngineMove> {
    const { level, seed = Math.floor(Math.random() * 2 ** 32), timeMs = PLAY_MS, signal } = options;
    const analysis = await this.#queue.run(
      { kind: "search", game, limits: { level, seed, timeMs } },
      signal,
      options.onUpdate,
    );
    return bestLine(analysis).moves[0] ?? null;
  }

  /** The best line after a short think. Its first move is the hint. */
  async hint(game: GameData, { signal, ...effort }: Effort = {}): Promise<Line> {
    const limits = { ...HINT, ...effort, lines: 1 };
    return bestLine(await this.#queue.run({ kind: "search", game, limits }, signal));
  }

  /** The best lines, deeper and deeper. A finished game has none. */
  analyse(game: GameData, options: AnalyseOptions = {}): Promise<Analysis> {
    const { signal, onUpdate, lines = 3, timeMs = ANALYSE_MS, ...effort } = options;
    const limits = { ...effort, lines, timeMs };
    return this.#queue.run({ kind: "search", game, limits }, signal, onUpdate);
  }

  /** Judges `move` as the next move of `game`. A review calls this for each move in turn. */
  judge(
    game: GameData,
    move: TileMove | null,
    { signal, ...effort }: Effort = {},
  ): Promise<Judgement> {
    return this.#queue.run({ kind: "judge", game, move, limits: { ...JUDGE, ...effort } }, signal);
  }

  /** Each player's accuracy and key moments, and how the game was decided. It searches nothing. */
  sumUp(judged: JudgedGame, { signal }: Cancellable = {}): Promise<Summary> {
    return this.#queue.run({ kind: "sumUp", judged }, signal);
  }

  /** Proves whether `move` wins within `moves` (1 to 4, itself included), and gives the reply. */
  checkPuzzleMove(
    game: GameData,
    move: TileMove | null,
    moves: number,
    { signal }: Cancellable = {},
  ): Promise<PuzzleAnswer> {
    return this.#queue.run({ kind: "check", game, move, moves }, signal);
  }

  /** The start of the shortest forced win, if one takes at most `moves` (1 to 4). */
  solve(
    game: GameData,
    moves: number,
    { signal }: Cancellable = {},
  ): Promise<Solution | undefined> {
    return this.#queue.run({ kind: "solve", game, moves }, signal);
  }

  /** Aborts everything and frees the worker's memory. The client can still be used. */
  close(): void {
    this.#queue.close();
  }
}

function bestLine({ lines: [best] }: Analysis): Line {
  if (!best) throw new EngineError("refused", "the game is over");
  return best;
}
