import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { playText } from "../../../core/i18n/sections.ts";
import { computerText } from "../../../features/opponent/text.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { currentMatch, startMatch } from "../../state/match/current.ts";
import { Match } from "../../state/match/match.ts";
import { go } from "../../state/navigation.ts";
import { choiceLike, OpponentFields, seatComputer } from "../../ui/new-game/OpponentFields.tsx";
import { TableNote } from "../../ui/new-game/TableNote.tsx";
import type { DialogProps } from "../../ui/overlays.tsx";
import type { Editor } from "./editor.ts";
import { editorText } from "./text.ts";

/** Starts a game from the position. Against the computer, the person is offered the move. */
export function PlayOnDialog({ editor, onClose }: DialogProps & { editor: Editor }): JSX.Element {
  const t = useText(editorText);
  const play = useText(playText);
  const computerWords = useText(computerText);
  const before = currentMatch.peek();
  const opponent = useSignal({
    ...choiceLike(before?.computer, false),
    color: editor.arrangement.peek().turn,
  } as ReturnType<typeof choiceLike>);

  const start = (event: Event): void => {
    event.preventDefault();
    const session = editor.open();
    const computer = seatComputer(opponent.peek());
    const names = computer && { [computer.color]: computerWords("computer.name", computer) };
    onClose();
    if (!session) return;
    startMatch(Match.start(session, { names, computer }));
    go("#/");
  };

  return (
    <Dialog title={t("editor.playOn")} onClose={onClose}>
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
