import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { DialogProps } from "../app/overlays.tsx";
import { go } from "../app/routes.ts";
import { choiceLike, OpponentFields, seatComputer } from "../computer/OpponentFields.tsx";
import { computerText } from "../computer/text.ts";
import { playText } from "../i18n/sections.ts";
import { currentMatch, startMatch } from "../match/current.ts";
import { Match } from "../match/match.ts";
import { Dialog } from "../panels/Dialog.tsx";
import { useText } from "../panels/surroundings.ts";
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
          <p class="small-print">{before?.begun && play("new.keeps")}</p>
          <button type="submit" class="button primary">
            {play("new.start")}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
