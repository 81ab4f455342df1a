// The computer player and coach. Nothing is downloaded until the first request.
import { EngineClient } from "./client.ts";
import { TaskQueue } from "./queue.ts";
import { spawn, wasmUrl } from "./spawn.ts";

export type {
  Analysis,
  EngineMove,
  Evaluation,
  Fall,
  ForcedWin,
  GameData,
  GameResult,
  Judgement,
  Lead,
  Line,
  PuzzleAnswer,
  Reason,
  Solution,
  Story,
  Summary,
  TileMove,
  Topic,
  Verdict,
} from "../../generated/engine.js";
export type { AnalyseOptions, Cancellable, Effort, EngineClient, PlayOptions } from "./client.ts";
export { EngineError } from "./queue.ts";

/** Each client has its own worker, of about 35 MB. */
export function createEngine(): EngineClient {
  return new EngineClient(new TaskQueue(spawn, wasmUrl));
}
