/** Games against the computer from the first move, which are the ones that are rated. */
import { Session } from "../../../core/game/session.ts";
import type { Rules } from "../../../core/game/types.ts";
import { currentMatch, startMatch } from "../../state/match/current.ts";
import { Match } from "../../state/match/match.ts";
import { go } from "../../state/navigation.ts";
import { type Choices, lastChoices, rememberChoices } from "./choices.ts";
import { type OpponentChoice, seatComputer } from "./opponent.ts";
import { controlOf, timesLike } from "./times.ts";

export function againstComputer(chosen: Choices): Match {
  return Match.start(Session.start(chosen.rules), {
    ...seatComputer(chosen.opponent),
    timeControl: controlOf({ ...chosen, uneven: false }),
    rated: true,
  });
}

/** Starts a game as New game would, without asking. A clock that was set for two people is not used. */
export function playComputer(changes: Partial<OpponentChoice>, rules?: Rules): void {
  const last = lastChoices(currentMatch.peek());
  const chosen = {
    ...last,
    ...(!last.opponent.alone && timesLike(undefined)),
    rules: rules ?? last.rules,
    opponent: { ...last.opponent, alone: true, matched: false, ...changes },
  };
  rememberChoices(chosen);
  startMatch(againstComputer(chosen));
  go("#/");
}
