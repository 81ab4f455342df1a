import type { JSX } from "preact";
import { opponent } from "../../../core/game/lookup.ts";
import { systemOf } from "../../../core/game/notations.ts";
import { puzzlesText } from "../../../core/i18n/compiled/puzzles.ts";
import { entryText, playText } from "../../../core/i18n/sections.ts";
import { Explorer } from "../../../ui/Explorer.tsx";
import { MoveList } from "../../../ui/MoveList.tsx";
import { stepByKey } from "../../../ui/Stepper.tsx";
import { useLocale, useText } from "../../../ui/surroundings.ts";
import { Table } from "../../../ui/Table.tsx";
import { Tool } from "../../../ui/Tool.tsx";
import { go } from "../../state/navigation.ts";
import { dueMistakes } from "../../state/progress/mistakes.ts";
import { settings } from "../../state/storage/settings.ts";
import { usePageKeys } from "../../ui/workspace/page-keys.ts";
import { TypingBox, TypingTool } from "../../ui/workspace/Typing.tsx";
import { Workspace } from "../../ui/workspace/Workspace.tsx";
import { PuzzleChoice } from "./PuzzleChoice.tsx";
import { PuzzleCaption, PuzzleHeading, PuzzleTools } from "./PuzzlePanel.tsx";
import { PuzzlePrompts } from "./PuzzlePrompts.tsx";
import { progress } from "./progress.ts";
import { addressOf, filter, nextPuzzle } from "./selection.ts";
import { statusOf } from "./status.ts";
import { addressOfMistake, type Task } from "./task.ts";
import { useAttempt } from "./use-attempt.ts";

/** Room that the automatic fit leaves for a notice. */
const NOTICE_ROOM = 18;

export function PuzzleBoard({ task }: { task: Task }): JSX.Element {
  const t = useText(puzzlesText);
  const play = useText(playText);
  const entry = useText(entryText);
  const locale = useLocale();
  const attempt = useAttempt(task);
  const { session, picker, solver } = attempt;
  const { notation } = settings.value;
  usePageKeys((event) => !event.ctrlKey && !event.metaKey && stepByKey(session, event.key));

  const puzzle = task.goal === "improve" ? undefined : task;
  const choosePuzzle = (): void => {
    const next = nextPuzzle(filter.peek(), progress.results.peek(), puzzle);
    if (next) go(addressOf(next));
  };
  const goOn = (): void => {
    const due = puzzle ? [] : dueMistakes();
    const other = due[(due.indexOf(task.id) + 1) % due.length];
    if (other && other !== task.id) go(addressOfMistake(other));
    else choosePuzzle();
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
      seat={(color) => color !== solver && <PuzzleCaption task={task} />}
      messages={() => <PuzzlePrompts task={task} attempt={attempt} onNext={goOn} />}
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
      <Tool icon="last" label={t("puzzle.another")} name={t("puzzle.skip")} onClick={goOn} />
      <TypingTool />
    </>
  );
  return (
    <Workspace
      table={table}
      status={statusOf(attempt, task.goal, locale)}
      bar={bar}
      more={play("tool.more")}
      typing={<TypingBox key={session} picker={picker} />}
    >
      <PuzzleHeading task={task} attempt={attempt} />
      <PuzzleTools task={task} attempt={attempt} />
      <PuzzleChoice puzzle={puzzle} onLeave={choosePuzzle} />
      <MoveList key={session} session={session} notation={notation} />
      <Explorer picker={picker} />
    </Workspace>
  );
}
