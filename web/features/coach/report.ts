/** What the coach has found in a game, as plain data to store. */
import type { Judgement, TileMove } from "../../core/engine/index.ts";

const VERSION = 1;

export interface JudgedMove {
  /** `null` is a pass. */
  move: TileMove | null;
  judgement: Judgement;
}

export interface CoachReport {
  version: typeof VERSION;
  /** From the game's first move. Each holds for as long as the game has the moves up to it. */
  moves: JudgedMove[];
}

export function reportOf(moves: JudgedMove[]): CoachReport {
  return { version: VERSION, moves };
}

/** The moves of a stored report, as far as they are sound. The rest can be judged again. */
export function readReport(stored: unknown): JudgedMove[] {
  const { version, moves } = (stored ?? {}) as Partial<CoachReport>;
  if (version !== VERSION || !Array.isArray(moves)) return [];
  const damaged = moves.findIndex((judged) => !isSound(judged?.judgement));
  return damaged < 0 ? moves : moves.slice(0, damaged);
}

function isSound(judgement: Partial<Judgement> | undefined): boolean {
  const { best, played, reasons, cost } = judgement ?? {};
  return (
    Array.isArray(reasons) &&
    Number.isFinite(cost) &&
    [best, played].every(
      (line) => Array.isArray(line?.moves) && Number.isFinite(line.evaluation?.white),
    )
  );
}
