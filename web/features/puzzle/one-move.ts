/** Puzzles that one move solves, without ending the game. */
import { sameCell } from "../../board/geometry.ts";
import type { EngineMove, GameData } from "../../core/engine/index.ts";
import { engine } from "../../core/engine/shared.ts";
import type { Attempt } from "../../core/game/types.ts";

export interface OneMove {
  /** What a hint shows. It needs no checking. */
  answer: Attempt;
  /** Judges any other move in the game's last position. */
  check(game: GameData, move: Attempt, signal: AbortSignal): Promise<Checked>;
}

export interface Checked {
  right: boolean;
  /** What punishes a wrong move. */
  reply?: EngineMove;
}

export function isSameMove(a: Attempt, b: Attempt): boolean {
  return a.piece === b.piece && sameCell(a.to, b.to);
}

/** Every other move lets the opponent win within `moves`. */
export function onlyDefence(answer: Attempt, moves: number): OneMove {
  return {
    answer,
    check: async (game, move, signal) => {
      const win = await engine.solve({ ...game, moves: [...game.moves, move] }, moves, { signal });
      return { right: false, reply: win?.first };
    },
  };
}

/** Any move will do that gives little away beside the best, but not the one that was played. */
export function betterThan(played: Attempt, answer: Attempt): OneMove {
  return {
    answer,
    check: async (game, move, signal) => {
      const judgement = await engine.judge(game, move, { signal });
      const right = judgement.cost === 0 && !isSameMove(move, played);
      return { right, reply: judgement.played.moves[1] };
    },
  };
}
