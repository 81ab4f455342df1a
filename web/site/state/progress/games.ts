/** What games against the computer add up to. */
import { ratingOf, strengthFor, TOP_LEVEL } from "../../../features/opponent/strength.ts";
import type { Match } from "../match/match.ts";
import { type GameResult, gameResults } from "../storage/progress.ts";
import { FIRST_RATING, historyOf, type Rating } from "./rating.ts";

/** A game that is given up sooner was never played. */
const FEWEST_PLIES = 2;

/**
 * Keeps a game's result, until the returned function is called. A win stands. Any other result goes
 * if it is taken back, and the game is then no longer rated.
 */
export function recordResult(match: Match): () => void {
  const key = String(match.created);
  return match.live.subscribe(({ ending, ply }) => {
    const { id, computer, human: player } = match;
    const rated = match.rated.peek();
    if (!computer || !player || rated === undefined) return;
    const earlier = gameResults.get(key);
    if (ending && ply >= FEWEST_PLIES) {
      const score = ending.winner ? Number(ending.winner === player) : 0.5;
      const { level, strength } = computer;
      gameResults.add(key, {
        id,
        player,
        level: strength ?? level,
        matched: !!strength,
        score,
        rated,
      });
    } else if (earlier && earlier.score < 1 && !rated) gameResults.remove(key);
  });
}

function ratedGames(): [string, GameResult][] {
  return gameResults.all().filter(([, game]) => game.rated);
}

export function gameRatings(): Rating[] {
  return historyOf(
    ratedGames().map(([, { level, score }]) => ({ rating: ratingOf(level), score })),
  );
}

/** The rating after a game and before it, if its present result counted. */
export function ratingChange(match: Match): [Rating, Rating] | undefined {
  if (!match.rated.value) return undefined;
  const place = ratedGames().findIndex(([key]) => key === String(match.created));
  const [before, after] = place < 0 ? [] : gameRatings().slice(place);
  return before && after && [after, before];
}

/** Whether a rated win was taken back, and the game has gone on from there. */
export function winStands(match: Match): boolean {
  const first = gameResults.get(String(match.created));
  return match.rated.value === false && !!first?.rated && first.score === 1;
}

export function matchedStrength(): number {
  return strengthFor((gameRatings().at(-1) ?? FIRST_RATING).rating);
}

/** A win counts here with help too, and over a matched computer for the level below it. */
export function beatenLevels(): Set<number> {
  const wins = gameResults.all().filter(([, game]) => game.score === 1);
  return new Set(wins.map(([, game]) => Math.floor(game.level)));
}

export function latestGame(): GameResult | undefined {
  return gameResults.all().at(-1)?.[1];
}

/** The next level, if the latest game was a win at this one and the next is yet to be beaten. */
export function levelAfter(level: number): number {
  const latest = latestGame();
  const movesOn = latest?.score === 1 && latest.level === level && !beatenLevels().has(level + 1);
  return movesOn ? Math.min(level + 1, TOP_LEVEL) : level;
}
