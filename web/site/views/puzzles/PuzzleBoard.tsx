import type { JSX } from "preact";
import { opponent } from "../../../core/game/lookup.ts";
import { systemOf } from "../../../core/game/notations.ts";
import { entryText, playText } from "../../../core/i18n/sections.ts";
import type { Puzzle } from "../../../features/puzzle/catalogue.ts";
import { Explorer } from "../../../ui/Explorer.tsx";
import { MoveList } from "../../../ui/MoveList.tsx";
import { stepByKey } from "../../../ui/Stepper.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { Table } from "../../../ui/Table.tsx";
import { Tool } from "../../../ui/Tool.tsx";
import { go } from "../../state/navigation.ts";
import { settings } from "../../state/storage/settings.ts";
import { usePageKeys } from "../../ui/page-keys.ts";
import { TypingBox, TypingTool } from "../../ui/Typing.tsx";
import { Workspace } from "../../ui/Workspace.tsx";
import { PuzzleChoice } from "./PuzzleChoice.tsx";
import { PuzzleCaption, PuzzleHeading, PuzzleTools } from "./PuzzlePanel.tsx";
import { PuzzlePrompts } from "./PuzzlePrompts.tsx";
import { progress } from "./progress.ts";
import { addressOf, type Filter, filter, nextPuzzle } from "./selection.ts";
import { statusOf } from "./status.ts";
import { puzzleText } from "./text.ts";
import { useAttempt } from "./use-attempt.ts";

/** Room that the automatic fit leaves for a notice. */
const NOTICE_ROOM = 18;

export function PuzzleBoard({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const t = useText(puzzleText);
  const play = useText(playText);
  const entry = useText(entryText);
  const locale = useLocale();
  const attempt = useAttempt(puzzle);
  const { session, picker, solver } = attempt;
  const { notation } = settings.value;
  usePageKeys((event) => !event.ctrlKey && !event.metaKey && stepByKey(session, event.key));

  const goOn = (wanted: Filter = filter.peek()): void => {
    const next = nextPuzzle(wanted, progress.results.peek(), puzzle);
    if (next) go(addressOf(next));
  };

  const table = (
    <Table
      key={session}
      picker={picker}
      near={solver}
      watched={opponent(solver)}
      dots={systemOf(notation).numbersTwins}
      decorate={attempt.decorate}
      options={{ insets: { bottom: NOTICE_ROOM } }}
      name={(color) => (color === solver ? play("player.you") : "")}
      seat={(color) => color !== solver && <PuzzleCaption puzzle={puzzle} />}
      messages={() => <PuzzlePrompts puzzle={puzzle} attempt={attempt} onNext={goOn} />}
    />
  );
  const bar = (
    <>
      <Tool
        icon="hint"
        label={entry("computer.hint")}
        disabled={!attempt.open.value}
        onClick={() => attempt.hint()}
      />
      <Tool
        icon="last"
        label={t("puzzle.another")}
        name={t("puzzle.skip")}
        onClick={() => goOn()}
      />
      <TypingTool />
    </>
  );
  return (
    <Workspace
      table={table}
      status={statusOf(attempt, locale)}
      bar={bar}
      more={play("tool.more")}
      typing={<TypingBox key={session} picker={picker} />}
    >
      <PuzzleHeading puzzle={puzzle} attempt={attempt} />
      <PuzzleTools puzzle={puzzle} attempt={attempt} />
      <PuzzleChoice puzzle={puzzle} onLeave={goOn} />
      <MoveList key={session} session={session} notation={notation} />
      <Explorer picker={picker} />
    </Workspace>
  );
}
