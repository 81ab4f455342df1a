import { gameData, playLine } from "../../../core/game/lines.ts";
import { openPosition } from "../../../core/game/open.ts";
import { Session } from "../../../core/game/session.ts";
import { reportLoadFailure } from "../../state/toasts.ts";

/** Offers a game from the cursor. It has the moves that led there, and nothing else of the review. */
export function playOnFrom(session: Session): void {
  const { rules, start, moves } = gameData(session);
  const { turn } = session.view.peek();
  const open = (): Session | undefined => {
    const opened = start ? openPosition(start, rules) : undefined;
    const game = opened ? opened.ok && opened.value : Session.start(rules);
    if (game) playLine(game, [...moves]);
    return game || undefined;
  };
  import("../../ui/new-game/PlayOnDialog.tsx").then(
    (dialog) => dialog.playOn({ open, turn, alone: true }),
    reportLoadFailure,
  );
}
