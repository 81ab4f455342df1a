import "./new-game.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../../core/game/session.ts";
import type { Color } from "../../../core/game/types.ts";
import { newGameText } from "../../../core/i18n/compiled/new-game.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { currentMatch, startMatch } from "../../state/match/current.ts";
import { Match } from "../../state/match/match.ts";
import { go } from "../../state/navigation.ts";
import { type DialogProps, openDialog } from "../dialog/overlays.tsx";
import { lastChoices } from "./choices.ts";
import { OpponentFields } from "./OpponentFields.tsx";
import { type OpponentChoice, seatComputer } from "./opponent.ts";
import { TableNote } from "./TableNote.tsx";

interface Start {
  open: () => Session | undefined;
  turn: Color;
  /** Whether the computer is offered first, even if the game on the table is not against it. */
  alone?: boolean;
}

/** Starts a game from a position. Against the computer, the person is offered the move. */
export function playOn(start: Start): void {
  openDialog((props) => <PlayOnDialog {...props} {...start} />);
}

function PlayOnDialog({ open, turn, alone, onClose }: DialogProps & Start): JSX.Element {
  const t = useText(newGameText);
  const play = useText(playText);
  const before = currentMatch.peek();
  const opponent = useSignal<OpponentChoice>({
    ...lastChoices(before).opponent,
    alone: alone || !!before?.computer,
    color: turn,
  });

  const start = (event: Event): void => {
    event.preventDefault();
    const session = open();
    onClose();
    if (!session) return;
    const playedFrom = session.view.peek().ply;
    startMatch(Match.start(session, { ...seatComputer(opponent.peek()), playedFrom }));
    go("#/");
  };

  return (
    <Dialog title={t("new.playOn")} onClose={onClose}>
      <form onSubmit={start}>
        <OpponentFields
          choice={opponent.value}
          onChange={(chosen) => {
            opponent.value = chosen;
          }}
        />
        <footer>
          <TableNote />
          <button type="submit" class="button primary">
            {play("new.start")}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
