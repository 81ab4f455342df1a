import type { Color } from "../../../core/game/types.ts";

export interface Played {
  names: Record<Color, string>;
  winner: Color | undefined;
}

export interface Score {
  players: [string, string];
  /** A draw counts half. */
  points: [number, number];
}

/** The running score of each pair of named players, whichever colours they had. */
export function scores(games: readonly Played[]): Score[] {
  const pairs = new Map<string, Score>();
  const fold = (name: string): string => name.normalize().toLowerCase();
  for (const { names, winner } of games) {
    const [white, black] = [fold(names.white), fold(names.black)];
    if (!white || !black || white === black) continue;
    const key = JSON.stringify([white, black].sort());
    const score = pairs.get(key) ?? { players: [names.white, names.black], points: [0, 0] };
    const first = fold(score.players[0]) === white ? "white" : "black";
    const earned = winner ? Number(winner === first) : 0.5;
    score.points = [score.points[0] + earned, score.points[1] + 1 - earned];
    pairs.set(key, score);
  }
  return [...pairs.values()];
}
