// The messages between the page and the engine's worker.
import type {
  Analysis,
  GameData,
  JudgedGame,
  Judgement,
  PuzzleAnswer,
  SearchLimits,
  Solution,
  Summary,
  TileMove,
} from "../../generated/engine.js";

export type Task =
  | { kind: "search"; game: GameData; limits: SearchLimits }
  | { kind: "judge"; game: GameData; move: TileMove | null; limits: SearchLimits }
  | { kind: "sumUp"; judged: JudgedGame }
  | { kind: "check"; game: GameData; move: TileMove | null; moves: number }
  | { kind: "solve"; game: GameData; moves: number };

export interface Results {
  search: Analysis;
  judge: Judgement;
  sumUp: Summary;
  check: PuzzleAnswer;
  solve: Solution | undefined;
}

export type Result = Results[Task["kind"]];

/** The worker has one task at a time, and ends each with `done`, `stopped` or a failure. */
export type ToWorker = { type: "run"; task: Task; wasmUrl: string } | { type: "stop" };

export type FromWorker =
  | { type: "alive" }
  | { type: "update"; analysis: Analysis }
  | { type: "done"; result: Result }
  | { type: "stopped" }
  /** The task made no sense. The worker is fine. */
  | { type: "refused"; message: string }
  /** The worker is of no more use. */
  | { type: "crashed"; message: string };

/** The page's end of a worker. */
export interface Link {
  send(message: ToWorker): void;
  terminate(): void;
}

export type Connect = (receive: (message: FromWorker) => void) => Link;
