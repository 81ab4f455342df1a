import type { JSX } from "preact";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { finished } from "../../state/storage/progress.ts";
import { type ChapterId, exercisesOf } from "./chapters.ts";
import { learnText } from "./text.ts";

/** Shows once the reader has done an exercise, a lesson, a game or the tutorial. */
export function Tick({ name }: { name: string }): JSX.Element | null {
  return finished.get(name) ? <Check /> : null;
}

export function isSolved(id: ChapterId): boolean {
  const exercises = exercisesOf(id);
  return exercises.length > 0 && exercises.every((name) => finished.get(name));
}

/** A chapter is ticked for its exercises. Reading on from its foot only marks it as read. */
export function ChapterMark({ id }: { id: ChapterId }): JSX.Element | null {
  const t = useText(learnText);
  if (isSolved(id)) return <Check />;
  return finished.get(id) ? <span class="learn-read">{t("learn.read")}</span> : null;
}

function Check(): JSX.Element {
  return (
    <span class="learn-tick" role="img" aria-label={useText(learnText)("learn.done")}>
      <Icon name="check" />
    </span>
  );
}
