/** What the coach has found in a game, as plain data to store. */
import * as v from "valibot";
import type { GameResult, Judgement, Summary, TileMove } from "../../core/engine/index.ts";

/** Version 1 has the same moves, but judged by the engine's own chances, and had no summary. */
const VERSION = 2;

export interface JudgedMove {
  /** `null` is a pass. */
  move: TileMove | null;
  judgement: Judgement;
}

/** Some plies of the main line, counted from 1. */
export interface Span {
  after: number;
  until: number;
}

/** The moves that a summary is of, and how they ended. */
export interface Scope extends Span {
  result?: GameResult;
}

export interface CoachReport {
  version: 1 | typeof VERSION;
  /** From the game's first move. Each holds for as long as the game has the moves up to it. */
  moves: JudgedMove[];
  summary?: Summary & Scope;
}

const PERFORMANCE = v.object({ accuracy: v.optional(v.number()), moments: v.array(v.number()) });
const COLOR = v.picklist(["white", "black"]);
const SUMMARY = v.object({
  white: PERFORMANCE,
  black: PERFORMANCE,
  subject: COLOR,
  story: v.optional(
    v.union([
      v.object({
        kind: v.picklist(["slip", "slide"]),
        color: COLOR,
        topic: v.string(),
        cause: v.object({ kind: v.string() }),
      }),
      v.object({ kind: v.picklist(["behind", "offBoard"]), color: COLOR }),
      v.object({ kind: v.literal("draw") }),
    ]),
  ),
});

export function reportOf(moves: JudgedMove[]): CoachReport {
  return { version: VERSION, moves };
}

/** A stored report, as far as it is sound. The rest can be judged or summed up again. */
export function readReport(stored: unknown): CoachReport {
  const { version, moves, summary } = (stored ?? {}) as Partial<CoachReport>;
  if ((version !== 1 && version !== VERSION) || !Array.isArray(moves)) return reportOf([]);
  const damaged = moves.findIndex((judged) => !isSound(judged?.judgement));
  if (damaged >= 0) return { version, moves: moves.slice(0, damaged) };
  return v.is(SUMMARY, summary) ? { version, moves, summary } : { version, moves };
}

/** An earlier coach made it. Its verdicts stand, but today's cannot be added to them. */
export function isOutdated({ version }: CoachReport): boolean {
  return version < VERSION;
}

/** Whether a game of so many plies needs no review. A later release's is not to be replaced. */
export function isFinished(stored: unknown, plies: number): boolean {
  const { moves, summary } = readReport(stored);
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), stored);
  return isNewer || !!summary || moves.length >= plies;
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
