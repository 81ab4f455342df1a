import { gameData } from "./lines.ts";
import { openRecord } from "./open.ts";

/** A record's start, then each move of its main line, then its ending, as texts to compare. */
function storyOf(pgn: string): string[] | undefined {
  const session = openRecord(pgn);
  if (!session) return undefined;
  session.goTo(session.view.peek().lineEnd);
  const { moves, ...start } = gameData(session);
  const { ending } = session.view.peek();
  const names = [session.playerName("white"), session.playerName("black")];
  session.dispose();
  return [names, start, ...moves, ...(ending ? [ending] : [])].map((part) => JSON.stringify(part));
}

/** Whether one game is another with perhaps more moves, or an ending, added. */
export function continues(later: string, earlier: string): boolean {
  const [whole, start] = [storyOf(later), storyOf(earlier)];
  return !!whole && !!start && start.every((part, index) => part === whole[index]);
}
